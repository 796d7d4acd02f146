import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, preview } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT, scratchFolder } from "../../test-support/command.js";
import { expectEveryCommandWorks, inChromium, Shell } from "../support/installed.js";
import { hasToolchains, NODES, pathOf } from "./toolchains.js";

const project = scratchFolder();
const write = (name, text) => writeFileSync(join(project, name), text);
const shell = new Shell(project);
const bin = join(project, "node_modules/.bin/shut-the-box");
const tool = (name, args, cwd = project) =>
  new Shell(cwd).run(join(ROOT, "node_modules/.bin", name), args);

const PROGRAM = `
  import { applyAction, type Game, newGame, PRESETS, solve, unwrap } from "shut-the-box";
  const game: Game = unwrap(applyAction(newGame(PRESETS.knockout, 2), { open: [2, 4] }));
  // @ts-expect-error: the types are real, and refuse a rule that does not exist
  const misspelt = (): Game => newGame({ scoring: "digit" });
  export const line: string = game.totals[0] + " " + solve(PRESETS.automatic).expectedScore.toFixed(2);`;

let tarball: string;
beforeAll(() => {
  const packed = new Shell(ROOT).run("npm", ["pack", "--pack-destination", project]);
  tarball = join(project, packed.trim().split("\n").at(-1));
  write("package.json", '{"type":"module","private":true}');
  write("program.ts", PROGRAM);
  shell.run("npm", ["install", "--no-audit", tarball]);
});
afterAll(() => rmSync(project, { recursive: true }));

test("publint finds nothing", () => {
  expect(tool("publint", ["--strict", "--level", "warning", tarball], ROOT)).toContain("All good");
});

// One build has to serve every Node, as a published package does.
test.runIf(hasToolchains()).each(NODES)("the command and the library run on Node %s", (node) => {
  const user = new Shell(project, pathOf({ node }));
  expect(user.sh("node --version")).toContain(`v${node}.`);
  write("solve.js", 'import { solve } from "shut-the-box"; console.log(solve({}).expectedScore);');
  expect(user.sh("node solve.js")).toMatch(/^11\.009/);
  return expectEveryCommandWorks(user, bin);
});

if (!hasToolchains()) {
  test("the installed command serves the game and runs every subcommand", () =>
    expectEveryCommandWorks(shell, bin));
}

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
  expect(shell.run(process.execPath, ["out/main.js"])).toBe("6 11.66\n");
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
    /dist\/(server|cli|table)\/|browser-external|node_modules\/(?!shut-the-box|pure-rand|@noble|jsonc-parser|intl-messageformat|@formatjs|decimal\.js)/;
  expect(modules.filter((id) => unwanted.test(id))).toEqual([]);

  const site = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  try {
    await inChromium(site.resolvedUrls.local[0], (page) => page.getByText("6 11.66").waitFor());
  } finally {
    await site.close();
  }
});
