import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyMatch, anyRules } from "../../../test-support/arbitraries.js";
import { readRecord } from "../../index.js";
import { checkBoard, layoutOf } from "../../rules/box/layouts.js";
import { assertOk } from "../../rules/result.js";
import { replayProgress } from "../progress.js";
import { checkRecord, newRecord } from "../record.js";
import { recordOf, sheetOf, withWaiting } from "./in-record.js";
import { withEntry, withLatecomer, withLeaver, withReturner } from "./line-up.js";
import { askedCell, cellStates, matchOf } from "./match.js";
import { afterTap, entriesByCell, entryScore, keyOf, withEntries, withoutEntry } from "./sheet.js";

const NAMES = "ABCD";
const recordFor = (rules, turns = []) =>
  readRecord({
    version: 1,
    rules,
    players: [..."ABC"].map((name) => ({ name })),
    actions: turns.map((open) => ({ open })),
  });
const sheetFor = (rules, turns) => sheetOf(recordFor(rules, turns));
const enter = (sheet, name, round, open) =>
  withEntries(sheet, [{ column: NAMES.indexOf(name), round, open }]);

/** A round to an item: `5` is played, `(5)` waits, `[5]` is only kept, `?` is a gap, `.` is free. */
function drawn(sheet) {
  const [states, entries] = [cellStates(sheet, matchOf(sheet)), entriesByCell(sheet)];
  const rows = Array.from({ length: 6 }, (_, round) =>
    sheet.columns
      .map((_, column) => {
        const [state, entry] = [states, entries].map((map) => map.get(keyOf({ column, round })));
        if (!entry) return { gap: "?", free: "." }[state] ?? "-";
        const score = entryScore(sheet, entry);
        return { played: score, waiting: `(${score})` }[state] ?? `[${score}]`;
      })
      .join(" "),
  );
  return rows.filter((row) => /[^- .]/.test(row));
}

function resultOf(sheet) {
  const { game, names } = replayProgress(recordOf(sheet, newRecord(sheet.rules, [])));
  const totals = Object.fromEntries(names.map((name, seat) => [name, game.totals[seat]]));
  return { winners: game.outcome?.winners.map((seat) => names[seat]).sort(), totals };
}

const KNOCKOUT = { format: "elimination", target: 10 };
const PUB = { format: "pot", rounds: 5, shutWins: false };
const SIX = [[1], [2], [3], [4], [5], [6]];

test.each([
  ["keeps the entries around it", SIX, ["B", 0, [4]], ["1 4 3", "4 5 6"]],
  [
    "that puts a player out slides nothing to a neighbour",
    SIX,
    ["B", 0, [1, 9]],
    ["1 10 3", "4 [5] 6"],
  ],
  ["that ends the match keeps the rest", SIX, ["A", 1, []], ["1 2 3", "0 [5] [6]"]],
  [
    "that brings a player back asks for their turn",
    [[1], [1, 9], [3], [4], [6]],
    ["B", 0, [2]],
    ["1 2 3", "4 ? (6)"],
  ],
])("a correction %s", (_, turns, correction, expected) => {
  expect(drawn(enter(sheetFor(KNOCKOUT, turns), ...correction))).toEqual(expected);
});

test("a wrong shut box in round 1 of Pub leaves gaps there alone, and later rounds count again once they are filled", () => {
  const corrected = enter(sheetFor(PUB, [[], [4], [], [7], [8], [9]]), "A", 0, [5]);
  expect(drawn(corrected)).toEqual(["5 ? ?", "(4) (0) -", "(7) (8) (9)"]);
  const filled = enter(enter(corrected, "C", 0, [1]), "B", 0, [2]);
  expect(matchOf(filled).game.chips).toEqual([-1, 2, -1]);
});

test("when the dice pass, the first box to be shut wins, and turns under way count for nothing", () => {
  const sheet = enter(enter(sheetFor({ pass: "roll" }), "C", 0, [7]), "B", 0, []);
  expect(resultOf(sheet)).toEqual({ winners: ["B"], totals: { A: 0, B: 0, C: 7 } });
  expect(drawn(enter(sheet, "A", 0, []))).toEqual(["[0] 0 7"]);
});

test("when the dice pass, a target that counts at once ends the match with the turn that passes it", () => {
  const rules = {
    pass: "roll",
    format: "target",
    target: 10,
    targetCheck: "turn",
    starter: "rotating",
  };
  const sheet = enter(enter(sheetFor(rules, [[2], [3], [9]]), "A", 1, [4]), "C", 1, [5]);
  expect(resultOf(sheet)).toEqual({ winners: ["B"], totals: { A: 6, B: 3, C: 14 } });
});

test("a latecomer plays the missed rounds, or starts level with the last player", () => {
  const sheet = sheetFor({ format: "rounds" }, [[1], [8], [3], [9]]);
  expect(drawn(assertOk(withLatecomer(sheet, "D", "played")))).toEqual(["1 8 3 ?", "(9) . . ."]);
  expect(drawn(assertOk(withLatecomer(sheet, "D", "given")))).toEqual(["1 8 3 8", "9 . . ."]);
  expect(withLatecomer(sheet, " b ", "given").error.code).toBe("same-name");
});

test("scores given in a pot take no pot from anyone", () => {
  const sheet = assertOk(withLatecomer(sheetFor(PUB, [[1], [2], [3], []]), "D", "given"));
  expect(matchOf(sheet).game.chips).toEqual([9, -3, -3, -3]);
});

test("a leaver counts in no round, and can come back", () => {
  const sheet = sheetFor(PUB, SIX);
  const left = assertOk(withLeaver(sheet, 0));
  expect(drawn(left)).toEqual(["[1] 2 3", "[4] 5 6"]);
  expect(withLeaver(left, 1).error.code).toBe("pot-needs-two");
  expect(withReturner(left, 0)).toEqual(sheet);
  expect(drawn(assertOk(withLeaver(enter(sheetFor(PUB), "C", 0, [3]), 0)))).toEqual(["? (3)"]);
});

test("when the dice pass, a score that was entered before another's shut box counts, and nobody is reseated", () => {
  const rules = { ...PUB, pass: "roll" };
  const sheet = enter(enter(enter(sheetFor(rules), "C", 0, []), "C", 1, [5]), "A", 1, []);
  expect(drawn(sheet)).toEqual(["- - 0", "0 - 5"]);
  expect(matchOf(sheet).game).toMatchObject({ totals: [0, 0, 5], chips: [2, -4, 2] });
  expect(recordOf(sheet, recordFor(rules))).toEqual({
    ...recordFor(rules),
    actions: [{ open: [], seat: 2 }, { open: [5], seat: 2 }, { open: [] }],
  });
});

test("a stored sheet keeps its figures, in whatever order it was entered or seated", () => {
  const entries = [
    { column: 2, round: 0, open: [5] },
    { column: 1, round: 0, open: [] },
    { column: 0, round: 0, open: [3] },
  ];
  const opened = (rules, turns, columns) => {
    const record = readRecord({
      ...recordFor(rules, turns),
      sheet: { version: 1, columns, entries },
    });
    expect(recordOf(sheetOf(record), record)).toMatchObject({
      players: record.players,
      actions: record.actions,
    });
    return drawn(sheetOf(record));
  };
  expect(opened({ ...PUB, pass: "roll" }, [[3], []], [0, 1, 2])).toEqual(["3 0 [5]"]);
  expect(opened({ pass: "roll" }, [[5], []], [2, 1, 0])).toEqual(["5 0 [3]"]);
});

test("a typed score stays a score, also while it waits behind a gap", () => {
  const sheet = withEntries(sheetFor({ format: "rounds" }), [
    { column: 0, round: 0, score: 9 },
    { column: 0, round: 1, score: 15 },
    { column: 2, round: 0, score: 9 },
  ]);
  const record = readRecord(recordOf(sheet, recordFor({ format: "rounds" })));
  expect(record.actions).toEqual([{ score: 9 }]);
  expect(sheetOf(record)).toEqual(sheet);
  expect(withWaiting(replayProgress(record), record).game.totals).toEqual([24, 0, 9]);
});

test("correcting a shut box in Pub asks a latecomer for nothing, and wins them no pot", () => {
  const joined = assertOk(withLatecomer(sheetFor(PUB, [[3], []]), "D", "given"));
  const stored = sheetOf(readRecord(recordOf(joined, recordFor(PUB))));
  const corrected = withEntry(stored, { column: 1, round: 0, score: 8 });
  const filled = withEntry(corrected, { column: 2, round: 0, score: 9 });
  expect(drawn(filled)).toEqual(["3 8 9 9"]);
  expect(matchOf(filled).game.chips).toEqual([3, -1, -1, -1]);
});

const DICE = [
  { roll: [4, 5] },
  { shut: [9], workedOut: true },
  { roll: [1, 1] },
  { shut: [2] },
  { roll: [1, 1] },
];

test("a correction keeps the dice and hints of the other turns, even while they wait, and drops the proof", () => {
  const proof = { version: 1, seed: "", seedCommitment: "", commitments: [], contributions: [] };
  const actions = [...DICE, ...DICE, ...DICE];
  const record = readRecord({ ...recordFor({}), actions, hints: [1, 6], proof, mine: 1 });
  expect(recordOf(sheetOf(record), record)).toEqual(record);
  const erased = readRecord(
    recordOf(withoutEntry(sheetOf(record), { column: 0, round: 0 }), record),
  );
  expect(
    recordOf(withEntry(sheetOf(erased), { column: 0, round: 0, score: 7 }), erased),
  ).toMatchObject({
    actions: [{ score: 7 }, ...DICE, ...DICE],
    hints: [2],
    mine: 1,
  });
  expect(erased).not.toHaveProperty("proof");
});

test("after any correction the record makes the sheet's match, and the other turns have their dice", () => {
  fc.assert(
    fc.property(anyMatch(), fc.nat(), (record, place) => {
      const before = sheetOf(record);
      const { column, round, open } = before.entries[place % before.entries.length];
      const score = entryScore(before, { open });
      const sheet = withEntry(before, { column, round, score });
      const corrected = readRecord(recordOf(sheet, record));
      const { totals, chips, outcome } = matchOf(sheet).game;
      expect(replayProgress(corrected).game).toMatchObject({ totals, chips, outcome });
      const after = entriesByCell(sheetOf(corrected));
      // Side by side, a turn that loses its dice can end sooner, and so end the last round otherwise.
      const kept = sheet.entries.filter(
        (entry) => record.rules.pass !== "roll" || entry.round !== round,
      );
      for (const entry of kept) expect(after.get(keyOf(entry)).steps).toEqual(entry.steps);
    }),
    { numRuns: 30 },
  );
});

test("when the dice pass, a correction keeps the others' rolls, also those of a turn that never ended", () => {
  const actions = [
    ...[{ roll: [1, 1] }, { roll: [1, 2] }, { shut: [3] }, { roll: [1, 2] }, { shut: [3] }],
    ...[{ roll: [2, 2] }, { shut: [4] }],
  ];
  const rules = { pass: "roll", start: [3, 4], oneDie: "never" };
  const record = readRecord({ ...recordFor(rules), actions });
  const corrected = withEntry(sheetOf(record), { column: 0, round: 0, score: 4 });
  expect(recordOf(corrected, record).actions).toEqual([{ score: 4 }, ...actions.slice(1)]);
});

test("a leaver's shut box leaves its round over, and nobody wins that pot", () => {
  const sheet = sheetFor(PUB, [[1], [2], [3], [], [9], [4], [5]]);
  const left = assertOk(withLeaver(sheet, 0));
  expect(drawn(left)).toEqual(["[1] 2 3", "[0] 45 45", "[9] 4 5"]);
  expect(matchOf(left).game).toMatchObject({ round: 3, chips: [2, -2] });
  const stored = sheetOf(recordOf(left, recordFor(PUB)));
  expect(stored.entries.filter(({ given }) => given)).toHaveLength(2);
  expect(withReturner(stored, 0)).toEqual(sheet);
});

test("no change of line-up opens a gap in a pot that had none", () => {
  const anyPot = fc.record({
    starter: fc.constantFrom("fixed", "rotating"),
    pass: fc.constantFrom("turn", "roll"),
  });
  const anyTurns = fc.array(fc.subarray([1, 2]), { maxLength: 18, size: "max" });
  fc.assert(
    fc.property(anyPot, anyTurns, fc.nat(2), (rules, turns, leaver) => {
      const sheet = sheetFor({ ...PUB, ...rules, rounds: 20 }, turns);
      const { round } = matchOf(sheet).game;
      const joined = assertOk(withLatecomer(sheet, "D", "given"));
      for (const changed of [
        joined,
        ...[sheet, joined].map((each) => withLeaver(each, leaver).value),
      ]) {
        expect(matchOf(changed).game.round).toBeGreaterThanOrEqual(round);
      }
    }),
  );
});

test("the stored sheet of version 1 opens whole", () => {
  const record = readRecord(readFileSync("fixtures/formats/sheet-v1.json", "utf8"));
  expect(drawn(sheetOf(record))).toEqual(["5 [2] ?", "(4) - (10)"]);
  expect(recordOf(sheetOf(record), record)).toEqual(record);
});

test.each([
  null,
  { version: 2, columns: [2, 1, 0], entries: [] },
  { version: 1, columns: [0, 0, 1], entries: [] },
  { version: 1, columns: [0, 1, 2], entries: [{ column: 0, round: 1e9, open: [] }] },
  { version: 1, columns: [0, 1, 2], entries: [{ column: 0, round: 2, open: [13] }] },
])("a sheet field that cannot be read leaves the actions: %j", (sheet) => {
  expect(sheetOf(readRecord({ ...recordFor(PUB, SIX), sheet }))).toEqual(sheetFor(PUB, SIX));
});

const tapped = (rules, taps) => {
  const { tiles } = layoutOf(rules);
  return taps.reduce((open, tap) => afterTap(rules, open, tiles[tap % tiles.length]), []);
};
const anyTaps = fc.array(fc.nat(23), { maxLength: 4 });

test("taps always leave a board that can be entered", () => {
  expect(afterTap(recordFor({ rows: 2 }).rules, [], 1)).toEqual([1, 109]);
  expect(afterTap(recordFor({ rows: 2 }).rules, [1, 108, 109], 109)).toEqual([108]);
  expect(afterTap(recordFor({ start: [4, 5] }).rules, [4], 3)).toEqual([4]);
  fc.assert(
    fc.property(
      anyRules,
      fc.array(fc.nat(23)),
      (rules, taps) => checkBoard(rules, tapped(rules, taps)).ok,
    ),
  );
});

test("a match of turns in seat order has the same record whatever the order of entry", () => {
  const matches = anyMatch().filter(({ rules }) => rules.pass !== "roll");
  fc.assert(
    fc.property(matches, fc.func(fc.nat()), (record, rank) => {
      const sheet = sheetOf(record);
      const entries = sheet.entries.toSorted((a, b) => rank(keyOf(a)) - rank(keyOf(b)));
      const derived = recordOf({ ...sheet, entries }, newRecord(record.rules, []));
      expect(derived.actions).toEqual(record.actions);
    }),
  );
});

test("a match of passing the dice, entered as its turns ended, has the result that the dice gave", () => {
  const matches = anyMatch().filter(({ rules }) => rules.pass === "roll");
  fc.assert(
    fc.property(matches, (record) => {
      const { game, names } = replayProgress(record);
      expect(resultOf(sheetOf(record))).toEqual({
        winners: game.outcome.winners.map((seat) => names[seat]).sort(),
        totals: Object.fromEntries(names.map((name, seat) => [name, game.totals[seat]])),
      });
    }),
  );
});

test("after any edits the record is legal, holds the whole sheet, and asks for an empty cell", () => {
  const anyEdit = fc.tuple(fc.nat(11), fc.nat(), fc.nat(2), anyTaps);
  function edited(sheet, [kind, place, round, taps], index) {
    const column = place % sheet.columns.length;
    if (kind === 0) return withoutEntry(sheet, { column, round });
    if (kind === 1)
      return assertOk(withLatecomer(sheet, `Late ${index}`, round ? "given" : "played"));
    if (kind > 2) return withEntries(sheet, [{ column, round, open: tapped(sheet.rules, taps) }]);
    if (sheet.columns[column].hasLeft) return withReturner(sheet, column);
    return withLeaver(sheet, column).value ?? sheet;
  }
  fc.assert(
    fc.property(anyRules, fc.array(anyEdit, { maxLength: 30, size: "max" }), (rules, edits) => {
      const empty = recordFor(rules);
      const sheet = edits.reduce(edited, sheetOf(empty));
      const stored = assertOk(checkRecord(JSON.parse(JSON.stringify(recordOf(sheet, empty)))));
      expect(sheetOf(stored)).toEqual(sheet);
      const asked = askedCell(matchOf(sheet));
      if (asked)
        expect(["gap", "free"]).toContain(cellStates(sheet, matchOf(sheet)).get(keyOf(asked)));
    }),
  );
});
