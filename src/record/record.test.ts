import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyMatch } from "../../test-support/arbitraries.js";
import { GameError, PRESETS, readRecord, replay, writeRecord } from "../index.js";

const base = { version: 1, rules: {}, players: [{ name: "Ada" }], actions: [] };
const read = (changes) => readRecord(JSON.stringify({ ...base, ...changes }));

const matches = readFileSync("fixtures/reference/matches.jsonl", "utf8").trim().split("\n");
test.each(matches.map((line) => JSON.parse(line)))("reference match %#", ({ record, result }) => {
  const game = replay(readRecord(record));
  expect({ ...game, finished: game.outcome !== null, ...game.outcome }).toMatchObject(result);
});

test("a record survives a round trip", () => {
  fc.assert(
    fc.property(anyMatch(), (record) => {
      expect(readRecord(writeRecord(record))).toEqual(record);
    }),
  );
});

test("missing rules take their defaults, and named values match in any case", () => {
  const record = read({ rules: { scoring: "Digits" }, players: [{ name: "B", bot: "PERFECT" }] });
  expect(JSON.parse(writeRecord(record)).rules).toEqual(PRESETS.digits);
  expect(record.players[0].bot).toBe("perfect");
});

test("unknown fields outside the rules survive", () => {
  const text = `{"version":1,"__proto__":{"a":1},"venue":["pub"],"rules":${JSON.stringify(PRESETS.classic)},
    "players":[{"name":"Ada","colour":"red"}],"actions":[{"roll":[3,5],"at":7}]}`;
  expect(JSON.parse(writeRecord(readRecord(text)))).toEqual(JSON.parse(text));
});

test("files are read as editors save them", () => {
  const text = writeRecord(read({ players: [{ name: "Zoë 👩‍👩‍👧" }] }));
  const marked = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const files = [
    marked,
    Buffer.from(text.replaceAll("\n", "\r")),
    Buffer.from(marked),
    Buffer.from(marked, "utf16le"),
    Buffer.from(marked, "utf16le").swap16(),
  ];
  for (const file of files) expect(readRecord(file)).toEqual(JSON.parse(text));
});

test("brackets inside text are not nesting", () => {
  const note = `\\"${"[".repeat(200)}\\`;
  expect(read({ note, more: note }).more).toBe(note);
});

test("nesting is taken up to the limit and no further", () => {
  const nested = (levels) => JSON.parse("[".repeat(levels) + "]".repeat(levels));
  expect(read({ note: nested(99) }).note).toEqual(nested(99));
  expect(() => read({ note: nested(100) })).toThrow("100 levels");
});

test("a name's length counts characters as people see them", () => {
  expect(read({ players: [{ name: "👩‍👩‍👧".repeat(24) }] }).players).toHaveLength(1);
  expect(() => read({ players: [{ name: "👩‍👩‍👧".repeat(25) }] })).toThrow("at most 24 characters");
});

describe("a refusal names its cause", () => {
  const five = [{ roll: [2, 3] }, { shut: [5] }];
  test.each([
    [{ actions: [...five, ...five] }, "action 4: tile 5 is already shut"],
    [{ actions: [{ roll: [1, 2], shut: [3] }] }, "action 1: an action needs exactly one"],
    [{ actions: [{ roll: "35" }] }, 'roll must be a list, but found "35"'],
    [{ actions: undefined }, "actions must be a list, but found nothing"],
    [{ version: 2 }, "made by a newer release"],
    [{ version: undefined }, '"version": 1'],
    [{ version: "1" }, 'version must be 1, not "1"'],
    [{ rules: { tile: 9 } }, 'unknown rule "tile"'],
    [{ rules: { constructor: 9 } }, 'unknown rule "constructor"'],
    [{ rules: { tiles: 13 } }, "tiles must be a whole number from 6 to 12, not 13"],
    [{ rules: { target: 1001 } }, "from 1 to 1,000"],
    [{ rules: { scoring: "digits", target: 123456790 } }, "from 1 to 123456789"],
    [{ rules: { shutWins: "no" } }, "shutWins must be true or false"],
    [{ rules: { format: "pot" } }, "a pot needs at least 2 players"],
    [{ players: [] }, "1 to 40 players, not 0"],
    [{ players: Array(41).fill({ name: "A" }) }, "1 to 40 players, not 41"],
    [{ players: [{ name: "A" }, { name: "" }] }, "player 2: a name needs"],
    [{ players: [{ name: "A", bot: "hard" }] }, "bot must be random, casual, greedy or perfect"],
    [{ note: "é".repeat(5_000_000) }, "limit of 10 MB"],
  ])("%#", (changes, message) => expect(() => read(changes)).toThrow(message));

  test.each([
    ["", "it is empty"],
    ["{", "not valid JSON"],
    ['{\r\n  "version": 1,\r\n  }', /at line 3, column 3\)$/],
    ["```json\n{}", /^it is not valid JSON \(unexpected '`' at line 1, column 1\)$/],
    ['{"version": 1', "unexpected end at line 1, column 14"],
    ["[}".repeat(1e5), "unexpected '}' at line 1, column 2"],
    [Buffer.from('{"name":"Zoë"}', "latin1"), "save it as UTF-8"],
    [Buffer.from("{}", "utf16le"), "save it as UTF-8"],
    [`${"[".repeat(1e5)}${"]".repeat(1e5)}`, "100 levels"],
  ])("file %#", (file, message) => expect(() => readRecord(file)).toThrow(message));
});

test("no input makes the reader throw anything but its own error", () => {
  const numbers = fc.oneof(fc.array(fc.integer({ min: -1, max: 13 })), fc.jsonValue());
  const action = fc.dictionary(fc.constantFrom("roll", "shut", "open", "x"), numbers);
  const rules = fc.dictionary(fc.constantFrom(...Object.keys(PRESETS.classic)), fc.jsonValue());
  const changes = fc.oneof(
    fc.dictionary(fc.constantFrom(...Object.keys(base)), fc.jsonValue()),
    fc.record({ rules }),
    fc.record({ players: fc.array(fc.record({ name: fc.jsonValue(), bot: fc.jsonValue() })) }),
    fc.record({ actions: fc.array(fc.oneof(action, fc.jsonValue())) }),
  );
  const nearRecord = changes.map((change) => JSON.stringify({ ...base, ...change }));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), fc.string(), fc.json(), nearRecord), (file) => {
      let outcome: unknown;
      try {
        outcome = readRecord(file).version;
      } catch (error) {
        outcome = error;
      }
      expect(outcome === 1 || outcome instanceof GameError).toBe(true);
    }),
    { numRuns: 3000 },
  );
});
