// Runs the samples in the README and the manual. A `text` block after a sample is its output.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import * as library from "../../src/index.js";
import { ROOT } from "../../test-support/command.js";
import { readersFolder, runSample } from "../support/samples.js";
import { serverForTest } from "../support/server-for-test.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const manual = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", "CHANGELOG.md", ...manual.map((name) => `docs/${name}`)];
const { scripts } = JSON.parse(read("package.json"));

/** What the samples that show no output must print, by their first line. */
const UNSHOWN_OUTPUT = {
  'import { adviseGame, applyAction, legalDice, newGame, PRESETS, unwrap } from "shut-the-box";':
    /^Seat (0|1|0,1) wins, with totals of \d+,\d+\.\n$/,
  "shut-the-box advise --open 1-9 --roll 3,5": /^8 +9\.04 .*11\.66.*1 in 14\.39.*^Usage: /ms,
  "shut-the-box play":
    /Classic.*Your turn.*Pub.*Ada’s turn.*Resume it.*Casual bot.*Greedy bot.*Perfect bot.*winner/s,
  "shut-the-box advise examples/unfinished.json": /best play to win.*Ben.*\d\.\d\d%/s,
  "shut-the-box simulate --strategy greedy --turns 100000 --seed 1": /100,000 turns.*\b11\.\d\d/s,
  "shut-the-box strategy --tiles 6": /1 2 3 4 5 6.*^open,bestDice.*^1 2 3 4 5 6 7 8 9,2,/ms,
};

function samplesOf(page) {
  const blocks = read(page).matchAll(/^```(sh|js)\n(.*?)^```\n(?:\n?```text\n(.*?)^```)?/gms);
  return [...blocks].map(([, language, code, output]) => ({
    language,
    code,
    output,
    title: code.split("\n")[0],
  }));
}

describe.each(pages)("%s", (page) => {
  let folder: string;
  beforeAll(() => {
    folder = readersFolder("examples", "examples");
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  // `npm` lines are what runs this test, or what `npm run test:package` and the benchmarks run.
  const samples = samplesOf(page).filter(({ code }) => !code.startsWith("npm "));
  for (const { language, code, output, title } of samples) {
    test(title, async () => {
      const file = language === "js" ? "sample.mjs" : "sample.sh";
      writeFileSync(join(folder, file), code);
      const printed = await runSample(folder, file);
      if (output) return expect(printed.trimEnd()).toBe(output.trimEnd());
      const expected = UNSHOWN_OUTPUT[title];
      expect(expected, "show the sample's output, or add it to UNSHOWN_OUTPUT").toBeDefined();
      expect(printed).toMatch(expected);
    });
  }

  const serving = /^(?:shut-the-box serve|npm start --)([^#\n]*)/gm;
  for (const [line, flags] of read(page).matchAll(serving)) {
    test(line, async () => {
      // The last --database counts, so a sample's own is never reached.
      const args = [...(flags.match(/\S+/g) ?? []), "--database", join(folder, "tables.db")];
      const server = await serverForTest({ args });
      expect((await fetch(`http://127.0.0.1:${server.port}/healthz`)).status).toBe(200);
    });
  }

  test("names only files and npm scripts that exist", () => {
    const links = [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]+)/g)].map(
      ([, path]) => path,
    );
    expect(links.filter((path) => !existsSync(join(ROOT, dirname(page), path)))).toEqual([]);
    const named = [...read(page).matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name);
    expect(named.filter((name) => !(name in scripts))).toEqual([]);
  });
});

test("every link to a heading finds it", () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\(([\w/.-]*)#([^)]+)\)/g)]
      .filter(
        ([, path, anchor]) => !anchorsOf(path ? join(dirname(page), path) : page).includes(anchor),
      )
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page, and the library's page every export", () => {
  expect(manual.filter((name) => !read("README.md").includes(`(docs/${name})`))).toEqual([]);
  expect(
    Object.keys(library).filter((name) => !read("docs/library.md").includes(`| \`${name}`)),
  ).toEqual([]);
});

test("the sample record is legal", () => {
  const [, json] = /```json\n(.*?)```/s.exec(read("docs/records.md"));
  expect(library.replay(library.readRecord(json)).totals).toEqual([24, 0]);
});
