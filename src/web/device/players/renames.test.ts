import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkRecord } from "../../../record/record.js";
import { assertOk } from "../../../rules/result.js";
import { checkProof } from "../../../table/proof.js";
import { joinRenames, renamerOf } from "./renames.js";

const namesAfter = (renames, names, finishedAt, enteredAt) =>
  renamerOf(renames)(
    names.map((name) => ({ name })),
    { finishedAt, enteredAt },
  ).map(({ name }) => name);

test("a rename holds for earlier games in any spelling, and frees the name afterwards", () => {
  const renames = [{ from: "Sam", to: "Samuel", at: 10 }];
  expect(namesAfter(renames, ["sam ", "Ada"], 10)).toEqual(["Samuel", "Ada"]);
  expect(namesAfter(renames, ["Sam"], 11)).toEqual(["Sam"]);
});

test("another date changes nobody's name", () => {
  const renames = [{ from: "Sam", to: "Samuel", at: 10 }];
  expect(namesAfter(renames, ["Sam"], 15, 5)).toEqual(["Samuel"]);
  expect(namesAfter(renames, ["Sam"], 5, 15)).toEqual(["Sam"]);
});

test("renames follow each other, so that two people can swap names", () => {
  const swap = [
    { from: "Ada", to: "X", at: 10 },
    { from: "Ben", to: "Ada", at: 20 },
    { from: "X", to: "Ben", at: 30 },
  ];
  expect(namesAfter(swap, ["Ada", "Ben"], 5)).toEqual(["Ben", "Ada"]);
  expect(joinRenames(swap.slice(1), swap.slice(0, 2))).toEqual(swap);
});

test("a computer keeps its name", () => {
  const seats = [{ name: "Ada", bot: "greedy" }];
  expect(renamerOf([{ from: "Ada", to: "Ben", at: 1 }])(seats, { finishedAt: 0 })).toEqual(seats);
});

test("an online match still verifies under new names", () => {
  const text = readFileSync("fixtures/formats/proof-v1.json", "utf8");
  const record = assertOk(checkRecord(JSON.parse(text)));
  const renames = [{ from: record.players[0].name, to: "Someone else", at: 1 }];
  const players = renamerOf(renames)(record.players, { finishedAt: 0 });
  expect(players[0].name).toBe("Someone else");
  expect(checkProof({ ...record, players }).ok).toBe(true);
});
