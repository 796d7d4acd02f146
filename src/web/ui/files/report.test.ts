import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RESULT_COLUMNS } from "../../../ledger/spreadsheet.js";
import { csvTitles } from "../../../record/csv.js";
import { readExported } from "../../device/files/history-file.js";
import { sayFault, saySkipped } from "./report.js";

const TEXT = readFileSync("fixtures/formats/history-export-v1.json", "utf8");
const FILE = JSON.parse(TEXT);
const changed = (changes) => JSON.stringify({ ...FILE, ...changes });
/** The archive in a file, with what was passed over in words. Throws the words of a refusal. */
function readArchive(file) {
  const read = readExported(Buffer.from(file), false);
  if (!read.ok) throw new Error(sayFault(read.error));
  const { skipped, games, extras } = read.value.file;
  return { games, ...extras, faults: skipped.map(saySkipped) };
}
const withGame = (changes) => readArchive(changed({ games: [{ ...FILE.games[0], ...changes }] }));

test("files are read as editors save them", () => {
  const edited = `\uFEFF${JSON.stringify(FILE, null, "\t").replaceAll("\n", "\r\n")}`;
  const utf16 = Buffer.from(edited, "utf16le");
  for (const bytes of [Buffer.from(edited), utf16, Buffer.from(utf16).swap16()]) {
    expect(readArchive(bytes)).toEqual(readArchive(TEXT));
  }
});

test.each([
  ["", "empty"],
  [TEXT.slice(0, 500), "not valid JSON"],
  ["[]", "neither a game nor a history"],
  ['{"version":1,"data":{"rec', "a damaged save"],
  [JSON.stringify({ a: { ...FILE.games[0], version: 2 } }), "games that History could not read"],
  [changed({ version: 2 }), "newer release"],
  [changed({ version: "1" }), "must be 1"],
  [changed({ games: {} }), '"games" must be a list'],
  [changed({ daily: [] }), '"daily" must be a JSON object'],
  [changed({ puzzles: 3 }), '"puzzles" must be a JSON object'],
])("a file that is no history is refused with its cause (%#)", (text, cause) => {
  expect(() => readArchive(text)).toThrow(cause);
});

test.each([
  [{ id: 7 }, 'needs an "id"'],
  [{ finishedAt: "2026-03-01T18:00:00" }, '"finishedAt" must be a time'],
  [{ finishedAt: "2026-02-30T18:00:00Z" }, '"finishedAt" must be a time'],
  [{ finishedAt: "01/03/2026" }, '"finishedAt" must be a time'],
  [{ record: { ...FILE.games[0].record, actions: [] } }, "It is not finished"],
  [{ record: { ...FILE.games[0].record, actions: [{ roll: [7, 1] }] } }, "die shows"],
])("a bad game is named with its cause (%#)", (changes, cause) => {
  expect(withGame(changes)).toMatchObject({ games: [], faults: [expect.stringContaining(cause)] });
});

test("bad entries do not keep the good ones out", () => {
  const archive = readArchive(
    changed({ games: [null, ...FILE.games], bestScores: { a: 0, b: "x" } }),
  );
  expect(archive.games).toHaveLength(5);
  expect(archive.bestScores).toEqual({ a: 0 });
  expect(archive.faults).toHaveLength(2);
});

test("a game and a group are each read as that", () => {
  const { record } = FILE.games[0];
  expect(readExported(Buffer.from(JSON.stringify(record)), false).value).toMatchObject({ record });
  const group = readFileSync("fixtures/formats/group-export-v1.json");
  expect(readExported(group, false).value).toEqual({ kind: "group" });
});

test("what does not open as JSON is left to the reader of spreadsheets", () => {
  for (const text of [csvTitles(RESULT_COLUMNS.history), "[2026],,\nDate,Ada", "PK\x03\x04"])
    expect(readExported(Buffer.from(text), false).value).toEqual({ kind: "spreadsheet" });
});

test("a time may be in any zone", () => {
  const { games } = withGame({ finishedAt: "2026-03-02T03:00:00+09:00" });
  expect(games[0].finishedAt).toBe(Date.UTC(2026, 2, 1, 18));
});
