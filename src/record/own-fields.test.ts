import { expect, test } from "vitest";
import { readRecord, writeRecord } from "../index.js";
import { storedRecord } from "./record.js";

const NONSENSE = { hints: "x", seed: {}, proof: { version: 2 }, daily: 1, playMode: 2, sheet: [] };
const input = {
  version: 1,
  players: [{ name: "Ada", workItOut: "yes", colour: "red" }],
  actions: [
    { roll: [1, 2], cover: 1, at: 5 },
    { shut: [3], workedOut: 1, wrongTries: "2" },
  ],
  venue: "pub",
  ...NONSENSE,
};

test("nonsense in a field of the game's own refuses no record, and reaches no reader", () => {
  for (const record of [readRecord(input), storedRecord(JSON.stringify({ ...input, rules: {} }))]) {
    for (const field of Object.keys(NONSENSE)) expect(record).not.toHaveProperty(field);
    expect(record.actions).toEqual([{ roll: [1, 2], at: 5 }, { shut: [3] }]);
  }
  expect(readRecord(input).players).toEqual([{ name: "Ada", colour: "red" }]);
  expect(readRecord({ ...input, hints: [1, "2", 9] }).hints).toEqual([1]);
});

test("what could not be read is written back as it was, with other programs' fields", () => {
  const written = JSON.parse(writeRecord(readRecord(JSON.stringify(readRecord(input)))));
  expect(written).toMatchObject({ ...NONSENSE, venue: "pub" });
  expect(written).not.toHaveProperty("unread");
});
