// Programs written for the first release keep working, and every stored format has a tested sample.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { addAnalysisCommands } from "../src/cli/usage/analysis.js";
import { addGameCommands } from "../src/cli/usage/games.js";
import { addHostingCommands } from "../src/cli/usage/hosting.js";
import { createProgram } from "../src/cli/usage/program.js";
import * as library from "../src/index.js";
import { ROOT } from "./support/command.js";
import { readersFolder, runSample } from "./support/samples.js";
import { serverForTest } from "./support/server-for-test.js";
import { socketUrl } from "./support/table-client.js";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

describe("what the first release documented", () => {
  const RELEASED = "fixtures/released";
  const CLIENT = "protocol-client.mjs";
  const folder = readersFolder(RELEASED);
  afterAll(() => rmSync(folder, { recursive: true }));
  const releasedOutput = (file) => read(RELEASED, `${parse(file).name}.out`);

  /** The programs whose output is not, to the letter, that of their `.out` file. */
  const OTHER_CHECKS = {
    // It rolls unseeded dice.
    "whole-game.mjs": (printed) =>
      expect(printed).toMatch(/^Seat (0|1|0,1) wins, with totals of \d+,\d+\.\n$/),
    // Only the last of its four games has a seed.
    "play.sh": (printed, file) => {
      expect(printed).toMatch(/Your turn.*Ada’s turn.*Resume it.*Casual bot rolled/s);
      expect(printed).toContain(releasedOutput(file));
    },
    // The release printed 286 kB.
    "strategy.sh": (printed) =>
      expect(createHash("sha256").update(printed).digest("hex")).toBe(
        "f7cd748fb861131942ddf69991421ba736bcaeeb6338dc8527619017fea2f037",
      ),
    // The help at its end has gained a command.
    "first-commands.sh": (printed, file) =>
      expect(printed.split("Options:")[0]).toBe(releasedOutput(file).split("Options:")[0]),
    // A corrected result: the release rounded 35 in 100,000 down.
    "simulate.sh": (printed, file) =>
      expect(printed).toBe(releasedOutput(file).replace("40–42   0.03%", "40–42   0.04%")),
  };

  const programs = readdirSync(folder).filter(
    (file) => /\.(mjs|sh)$/.test(file) && file !== CLIENT,
  );
  test.concurrent.each(programs)("%s prints what it did", async (file) => {
    const printed = await runSample(folder, file);
    if (OTHER_CHECKS[file]) OTHER_CHECKS[file](printed, file);
    else expect(printed).toBe(releasedOutput(file));
  });

  test("its protocol client plays a match", async () => {
    const { url } = await serverForTest({ args: ["--computer-pause", "0"] });
    expect(await runSample(folder, CLIENT, socketUrl(url))).toMatch(/^Totals: \d+ and \d+\n$/);
  });

  test("its exports, commands and flags are all still there", () => {
    const { exports, flags } = JSON.parse(read(RELEASED, "names.json"));
    expect(exports.filter((name) => !(name in library))).toEqual([]);
    const program = createProgram("");
    for (const add of [addGameCommands, addAnalysisCommands, addHostingCommands]) add(program);
    for (const [name, released] of Object.entries(flags)) {
      const command = program.commands.find((each) => each.name() === name);
      const offered = command?.options.map(({ long }) => long);
      expect(offered, name).toEqual(expect.arrayContaining(released));
    }
  });
});

describe("stored formats", () => {
  const FORMATS = "fixtures/formats";
  const samples = readdirSync(join(ROOT, FORMATS));
  const sources = ["src", "e2e"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((path) => /\.tsx?$/.test(path))
      .map((path) => ({ isTest: /\.(test|spec)\.ts$/.test(path), code: read(folder, path) })),
  );
  const page = read("docs/records.md");

  test("a test names each sample, and the manual lists it", () => {
    // A test that runs on both databases leaves out the ending.
    const isNamedIn = (code, file) =>
      code.includes(`${file}"`) || code.includes(`"${parse(file).name}"`);
    const tests = sources.filter(({ isTest }) => isTest);
    expect(samples.filter((file) => !tests.some(({ code }) => isNamedIn(code, file)))).toEqual([]);
    expect(samples.filter((file) => !page.includes(`\`${file}\``))).toEqual([]);
  });

  test("each key in localStorage has a sample, and a line in the manual", () => {
    const keys = sources.flatMap(({ code }) =>
      [...code.matchAll(/= stored(?:<.*>)?\(\s*"([\w-]+)"/g)].map(([, key]) => key),
    );
    expect(keys).toEqual(expect.arrayContaining(["game", "groups"]));
    const holds = (file, key) =>
      file === `${key}-v1.json` || read(FORMATS, file).includes(`"shut-the-box.${key}"`);
    expect(keys.filter((key) => !samples.some((file) => holds(file, key)))).toEqual([]);
    expect(keys.filter((key) => !page.includes(`| \`${key}\` `))).toEqual([]);
  });
});
