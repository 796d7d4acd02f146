import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sheetOf } from "../../../../record/sheet/in-record.js";
import { PRESETS } from "../../../../rules/presets.js";
import { correctedRecord } from "./corrected-record.js";

const held = JSON.parse(readFileSync("fixtures/formats/proof-v1.json", "utf8"));
const sheet = sheetOf(held);

test("a game keeps its dice when only who played is corrected", () => {
  const columns = sheet.columns.with(0, { player: { name: "Cy" }, hasLeft: false });
  expect(correctedRecord(held, { ...sheet, columns })).toEqual({
    ...held,
    players: held.players.with(0, { name: "Cy" }),
  });
});

test("a corrected turn leaves open tiles only, and no proof", () => {
  const entries = sheet.entries.with(0, { ...sheet.entries[0], open: [1, 2, 3, 4, 5, 6, 7] });
  const { actions, proof } = correctedRecord(held, { ...sheet, entries });
  expect(actions[0]).toEqual({ open: [1, 2, 3, 4, 5, 6, 7] });
  expect(actions.filter((action) => !action.open)).toEqual([]);
  expect(proof).toBeUndefined();
});

test("where the dice pass, a shut box can be given to another player", () => {
  const players = [{ name: "Ada" }, { name: "Ben" }];
  const won = { version: 1, rules: PRESETS["four-sided"], players, actions: [{ open: [] }] };
  const entries = [{ column: 1, round: 0, open: [] }];
  expect(correctedRecord(won, { ...sheetOf(won), entries })).toMatchObject({
    players: players.toReversed(),
    actions: [{ open: [] }],
  });
});
