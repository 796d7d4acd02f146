import Papa from "papaparse";
import { expect, test } from "vitest";
import { csvLines, csvTitles, localCsv } from "../record/csv.js";
import { newRecord } from "../record/record.js";
import { PRESETS } from "../rules/presets.js";
import { apply, settle } from "./apply.js";
import { emptyLedger } from "./ledger.js";
import { RESULT_COLUMNS, resultRows } from "./spreadsheet.js";

const POT = { ...PRESETS.pub, rounds: 1 };

function rowsFor(name, id = "id", rules = POT, actions = [{ open: [9] }, { open: [1] }]) {
  const record = { ...newRecord(rules, [{ name }, { name: "Ben" }]), actions };
  const [ledger, at, columns] = [emptyLedger(), new Date(0).toISOString(), RESULT_COLUMNS.history];
  apply(ledger, 1, settle(ledger, { type: "joined", at, names: [name] }).value);
  apply(ledger, 2, settle(ledger, { type: "entered", at, id, playedAt: at, record }).value);
  const csv = csvTitles(columns) + csvLines(resultRows(ledger, ledger.results[0], columns));
  const { data, errors } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  expect(errors).toEqual([]);
  return data;
}

test.each(["=1+1", "+1", "-1", "@A1", "\t=1", "\r1", "  =1", "=1\n+1", "＝1"])(
  "%j stays text",
  (name) => {
    expect(rowsFor(name, name)[0]).toMatchObject({ name: `'${name}`, game: `'${name}` });
  },
);

test.each(['Ada, "the" Ace', "美咲", "two\nlines", "Anne-Marie"])("%j is unchanged", (name) => {
  expect(rowsFor(name)[0].name).toBe(name);
});

test("a debt stays a number, and a game not yet judged claims no error", () => {
  const row = { finished_utc: "1970-01-01 00:00:00", chips: "-1", won: "false", error_cost: "" };
  expect(rowsFor("Ada")[0]).toMatchObject(row);
});

test("a player who had no turn has no total", () => {
  const rows = rowsFor("Ada", "id", PRESETS.classic, [{ open: [] }]);
  expect(rows.map(({ total }) => total)).toEqual(["0", ""]);
});

test("a match for rounds or for points has what each player earned", () => {
  const earned = (rules) => rowsFor("Ada", "id", rules).map((row) => row.rounds_won_or_points);
  expect(earned({ ...PRESETS["best-of-three"], rounds: 1 })).toEqual(["0", "1"]);
  expect(earned({ ...PRESETS["count-up"], target: 40 })).toEqual(["36", "44"]);
  expect(earned(POT)).toEqual(["", ""]);
});

test.each([
  ["en", ",", "."],
  ["es-MX", ",", "."],
  ["de", ";", ","],
  ["pt-BR", ";", ","],
  ["de-CH", ";", "."],
])("the Excel of %s gets its own separator and decimal mark", (locale, separator, mark) => {
  const csv = localCsv(csvTitles(['A. "B", C']) + csvLines([[1.5, null, -2]]), locale);
  expect(csv).toBe(`\uFEFF"A. ""B"", C"\r\n1${mark}5${separator}${separator}-2\r\n`);
});
