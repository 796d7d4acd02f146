import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  advise,
  adviseGame,
  GameError,
  newGame,
  odds,
  PRESETS,
  readRecord,
  replay,
  review,
  simulate,
  solve,
  writeRecord,
} from "../index.js";

const example = readRecord(readFileSync("examples/game.json"));
const byHand = { version: 1, rules: { tiles: 12 }, players: [{ name: "A" }], actions: [] };

test("a record that a program built by hand gets its defaults", () => {
  const game = replay({ ...byHand, actions: [{ open: [2, 12] }] });
  expect(game).toMatchObject({ totals: [14], outcome: { winners: [0] } });
  expect(JSON.parse(writeRecord(byHand)).rules).toEqual(PRESETS["full-house"]);
});

test.each([replay, review, writeRecord])("%o refuses an illegal record", (take) => {
  expect(() => take({ ...byHand, actions: [{ shut: [1] }] })).toThrow("action 1");
  expect(() => take({ ...byHand, rules: { tile: 9 } })).toThrow('unknown rule "tile"');
  expect(() => take(undefined)).toThrow(GameError);
});

test("odds are for two players unless told otherwise", () => {
  expect(odds({})).toEqual(odds({}, 2));
});

test("a file can be given as a browser reads it", async () => {
  expect(readRecord(await new Blob([writeRecord(example)]).arrayBuffer())).toEqual(example);
});

test("options that are missing, or not an object, are refused and not ignored", () => {
  const calls = [
    () => review(example, "score"),
    () => adviseGame(newGame(), "shut"),
    () => solve({}, "shut"),
    () => advise({}),
    () => simulate({}),
  ];
  for (const call of calls) expect(call).toThrow("the options must be");
  expect(() => review(example, { goal: "fun" })).toThrow("goal must be");
});

test.each(["win", "score"])("a review for %s lists the choices as advice does", (goal) => {
  const { action, choices, chosen, cost } = review(example, { goal }).steps[14];
  const game = replay({ ...example, actions: example.actions.slice(0, action) });
  expect(choices.map(({ cost: _, ...choice }) => choice)).toEqual(adviseGame(game, { goal }).moves);
  expect(choices[chosen]).toMatchObject({ tiles: [1, 2, 5], cost });
});
