import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ARCHIVE_START } from "./archive.js";
import { ArchiveReader } from "./archive-reader.js";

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
