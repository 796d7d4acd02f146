import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, preview } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT, scratchFolder } from "../support/command.js";
import { expectEveryCommandWorks, inChromium, run } from "../support/installed.js";

const project = scratchFolder();
const write = (name, text) => writeFileSync(join(project, name), text);
const tool = (name, args, cwd = project) => run(cwd, join(ROOT, "node_modules/.bin", name), args);

const PROGRAM = `
  import { applyAction, type Game, newGame, PRESETS, solve, unwrap } from "shut-the-box";
  const game: Game = unwrap(applyAction(newGame(PRESETS.knockout, 2), { open: [2, 4] }));
  // @ts-expect-error: the types are real, and refuse a rule that does not exist
  const misspelt = (): Game => newGame({ scoring: "digit" });
  export const line: string = game.totals[0] + " " + solve(PRESETS.automatic).expectedScore.toFixed(2);`;

let tarball: string;
beforeAll(() => {
  const [packed] = JSON.parse(run(ROOT, "npm", ["pack", "--json", "--pack-destination", project]));
  tarball = join(project, packed.filename);
  write("package.json", '{"type":"module","private":true}');
  write("program.ts", PROGRAM);
  run(project, "npm", ["install", "--no-audit", tarball]);
});
afterAll(() => rmSync(project, { recursive: true }));

test("publint finds nothing", () => {
  expect(tool("publint", ["--strict", "--level", "warning", tarball], ROOT)).toContain("All good");
});

test("the installed command serves the game and runs every subcommand", () =>
  expectEveryCommandWorks(project, join(project, "node_modules/.bin/shut-the-box")));

test("a strict TypeScript program imports the library in Node", () => {
  write("main.ts", 'import { line } from "./program.js"; console.log(line);');
  tool("tsc", [
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--outDir",
    "out",
    "main.ts",
  ]);
  expect(run(project, process.execPath, ["out/main.js"])).toBe("6 11.66\n");
});

test("a Vite page imports the library, with no server or terminal code in its bundle", async () => {
  write("page.ts", 'import { line } from "./program.js"; document.body.textContent = line;');
  write(
    "index.html",
    '<link rel="icon" href="data:,"><script type="module" src="./page.ts"></script>',
  );
  const modules = [];
  const listModules = { name: "list-modules", moduleParsed: ({ id }) => void modules.push(id) };
  const config = { root: project, configFile: false, logLevel: "silent" } as const;
  await build({ ...config, plugins: [listModules] });
  expect(modules.filter((id) => id.includes("shut-the-box/dist/solver/"))).not.toEqual([]);
  const unwanted =
    /dist\/(server|cli|table)\/|browser-external|node_modules\/(?!shut-the-box|pure-rand|@noble)/;
  expect(modules.filter((id) => unwanted.test(id))).toEqual([]);

  const site = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  try {
    await inChromium(site.resolvedUrls.local[0], (page) => page.getByText("6 11.66").waitFor());
  } finally {
    await site.close();
  }
});
