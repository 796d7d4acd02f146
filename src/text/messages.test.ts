import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "@formatjs/icu-messageformat-parser";
import { expect, onTestFinished, test } from "vitest";
import { strayCases, unusedIds } from "../../scripts/messages/faults.js";

const COMPILER = new URL("../../scripts/messages/compile.js", import.meta.url);

/** In a process of its own, since a fault ends it. */
function compileWith(german) {
  const folder = mkdtempSync(join(tmpdir(), "messages (a copy) "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "en.json"), JSON.stringify({ a: { won: "<b>{name}</b> won" } }));
  writeFileSync(join(folder, "de.json"), JSON.stringify({ a: german }));
  const script = `(await import("${COMPILER}")).compileCatalogues(...process.argv.slice(1))`;
  const args = ["--input-type=module", "-e", script, folder, join(folder, "compiled")];
  return spawnSync(process.execPath, args, { encoding: "utf8" });
}

test("a sound translation compiles in silence", () => {
  expect(compileWith({ won: "<b>{name}</b> gewinnt" })).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  [{}, "a.won"],
  [{ won: "<b>{name}</b> gewinnt", more: "Mehr" }, "a.more"],
  [{ won: "<b>{wer}</b> gewinnt" }, "a.won"],
  [{ won: "<b>{name</b> gewinnt" }, "a.won"],
])("the translation %j stops the build, which names %s", (german, id) => {
  expect(compileWith(german)).toMatchObject({ status: 1, stderr: expect.stringContaining(id) });
});

test("the name of a case must not be translated", () => {
  const english = { turn: parse("{you, select, true {Your turn} other {Their turn}}") };
  expect(strayCases({ turn: parse("{you, select, other {Zug}}") }, english)).toEqual([]);
  expect(strayCases({ turn: parse("{you, select, wahr {Du} other {Sie}}") }, english)).toEqual([
    expect.stringContaining('"wahr"'),
  ]);
});

test("a message that no code names is unused", () => {
  expect(unusedIds(["a.turn", "a.games"], 'say("a.turn"); say("a.game")')).toEqual(["a.games"]);
});
