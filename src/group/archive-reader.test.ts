import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { realBoxGame } from "../../test-support/group-client.js";
import { ARCHIVE_START } from "./archive.js";
import { ArchiveReader } from "./archive-reader.js";
import { IMPORT_LIMITS } from "./limits.js";

const EXPORT = readFileSync("fixtures/formats/group-export-v1.json", "utf8");
const { entries, format, version } = JSON.parse(EXPORT);
const FOUNDED = ARCHIVE_START + JSON.stringify(entries[0]);

/** The log, or the refusal. */
function read(file: string | Buffer, size = 65_536) {
  const [bytes, reader, log] = [Buffer.from(file), new ArchiveReader(), []];
  for (let at = 0; at <= bytes.length; at += size) {
    const part = reader.read(bytes.subarray(at, at + size), at + size > bytes.length);
    if (!part.ok) return part.error;
    log.push(...part.value);
  }
  return log;
}

test("every layout gives the same log, wherever its parts end", () => {
  const log = read(EXPORT);
  expect(log).toHaveLength(entries.length);
  const sorted = JSON.stringify({ entries, format, note: { entries: [1] }, version }, null, "\t");
  const utf16 = Buffer.from(`\uFEFF${sorted.replaceAll("\n", "\r\n")}`, "utf16le");
  const escaped = EXPORT.replaceAll("ë", "\\u00eb");
  for (const file of [`\uFEFF${EXPORT}`, sorted, escaped, utf16, Buffer.from(utf16).swap16()]) {
    expect(read(file, 7)).toEqual(log);
  }
});

test("a name that was free only because of someone since erased still imports", () => {
  const lines = [
    { type: "joined", names: ["Ada", "Cy"], people: [1, 2] },
    { type: "merged", person: 1, into: 2 },
    { type: "removed", person: 2 },
    // They joined as Ada, and then gave that name up.
    { type: "joined", names: ["Former player 3"], people: [3] },
    { type: "readmitted", person: 2 },
    { type: "renamed", person: 3, name: "Former player 3" },
    { type: "joined", names: ["Ada"], people: [4] },
    { type: "erased", person: 3 },
  ].map((line) => JSON.stringify({ ...entries[0], ...line }));
  expect(read(`${[FOUNDED, ...lines]}]}`)).toHaveLength(9);
});

const fileOf = (...lines: object[]) =>
  `${[FOUNDED, ...lines.map((line) => JSON.stringify({ ...entries[0], ...line }))]}]}`;
const JOINED = { type: "joined", names: ["Ada", "Ben", "Cy"] };
const game = (id: string, more = {}) => ({
  type: "entered",
  id,
  playedAt: entries[0].at,
  record: realBoxGame({ Ada: 1, Ben: 2, Cy: 3 }),
  ...more,
});

test("a file cannot count a heat twice, unless it came late, which an earlier release allowed", () => {
  const [first, second] = [..."ab"].map((id) =>
    game(id, { heat: { evening: 1, table: 1, game: 0 } }),
  );
  const start = [JOINED, { type: "evening-drawn", people: [1, 2, 3] }, first];
  const replaced = [...start, { type: "withdrawn", result: 1, seen: 1 }, second];
  const restored = { type: "restored", result: 1, seen: 2, to: 0 };
  expect(read(fileOf(...start, second))).toEqual({ code: "heat-taken", entry: 5 });
  expect(read(fileOf(...replaced))).toHaveLength(6);
  expect(read(fileOf(...replaced, restored))).toEqual({ code: "heat-taken", entry: 7 });
  expect(read(fileOf(...start, { type: "evening-ended" }, second))).toHaveLength(6);
});

test("a file cannot merge two who share a game, but a batch's Undo may bring such a game back", () => {
  const [start, merged] = [[JOINED, game("a")], { type: "merged", person: 1, into: 2 }];
  const record = realBoxGame({ Ada: 1, Cy: 3 });
  const corrected = { type: "corrected", result: 1, seen: 1, record, batch: "b" };
  expect(read(fileOf(...start, merged))).toEqual({ code: "played-together", entry: 3 });
  expect(read(fileOf(...start, corrected, merged, { type: "undone", batch: "b" }))).toHaveLength(6);
});

test("a file is refused by the disk that it would take, which is more than its size", () => {
  const [usual, file] = [{ ...IMPORT_LIMITS }, fileOf(JOINED, game("a"))];
  onTestFinished(() => void Object.assign(IMPORT_LIMITS, usual));
  Object.assign(IMPORT_LIMITS, { diskBytes: file.length });
  expect(read(file)).toEqual({ code: "group-too-large", limit: file.length });
});

test.each([
  [" \n", { problem: { code: "empty-file" } }],
  [Buffer.from(EXPORT, "latin1"), { problem: { code: "bad-encoding" } }],
  [Buffer.from(EXPORT, "utf16le"), { problem: { code: "bad-encoding" } }],
  [`${FOUNDED},\n  oops${" ".repeat(20)}`, { problem: { code: "not-json", line: 2, column: 3 } }],
  [FOUNDED, { problem: { code: "not-json" } }],
  [`${FOUNDED},${"[".repeat(200)}`, { problem: { code: "too-deep" } }],
  [`${FOUNDED},"${"x".repeat(3e6)}`, { code: "too-large", entry: 2 }],
  [`${FOUNDED},[${"123456,".repeat(4e5)}`, { code: "too-large", entry: 2 }],
  [`${FOUNDED}${",{}".repeat(1e5)}`, { code: "bad-request", entry: 2 }],
  [JSON.stringify({ entries, format, version: 3 }), { problem: { code: "newer-version" } }],
  [JSON.stringify({ entries }), { code: "not-an-export" }],
  [`${ARCHIVE_START}]}`, { code: "not-an-export" }],
  ["[]", { code: "not-an-export" }],
])("bad file %# is refused at its first fault", (file, refusal) => {
  expect(read(file)).toMatchObject(refusal);
});
