import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MAX_HISTORY_BYTES, readSavedFile } from "./saved-files.js";

const FILES = {
  game: readFileSync("examples/game.json"),
  history: readFileSync("fixtures/formats/history-export-v1.json"),
  group: readFileSync("fixtures/formats/group-export-v1.json"),
};

test.each(Object.keys(FILES))("a %s is known, also as an editor saves it", (kind) => {
  const reordered = Object.fromEntries(Object.entries(JSON.parse(FILES[kind])).reverse());
  const edited = Buffer.from(`\uFEFF${JSON.stringify(reordered, null, 2)}`, "utf16le");
  for (const file of [FILES[kind], edited]) {
    expect(readSavedFile(file, MAX_HISTORY_BYTES)).toMatchObject({ kind, json: { ok: true } });
  }
});

test.each(["history", "group"])("a %s that is too large to parse is still known", (kind) => {
  expect(readSavedFile(FILES[kind], 200)).toMatchObject({
    kind,
    json: { error: { code: "too-large" } },
  });
});

test("only a single game is held to 10 MB", () => {
  const padded = (file) => Buffer.concat([file, Buffer.alloc(10_000_000, " ")]);
  expect(readSavedFile(padded(FILES.history), MAX_HISTORY_BYTES).json.ok).toBe(true);
  expect(readSavedFile(padded(FILES.game), MAX_HISTORY_BYTES).json.error).toEqual({
    code: "too-large",
    maxBytes: 10_000_000,
  });
});
