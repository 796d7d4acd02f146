// Runs the commands in the table of docs/installing.md, as they are written there.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT, scratchFolder } from "../../test-support/command.js";
import { expectEveryCommandWorks, Shell } from "../support/installed.js";
import { hasToolchains, NPMS, pathOf } from "./toolchains.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const [start, fromClone, fromGit, fromTarball, ...untried] = [
  ...read("docs/installing.md").matchAll(/^\|[^|]+\| `(npm [^`]+)`/gm),
].map(([, command]) => command);

const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true }));

/** A shell in a new, empty folder, which also takes its global installs. */
function newUser(name, path = []) {
  const home = join(scratch, name);
  mkdirSync(home);
  return new Shell(home, [join(home, "bin"), ...path], { npm_config_prefix: home });
}

const gitUrl = (folder) => `git+${pathToFileURL(folder)}`;

test("every documented way to install is tried, and the README's is among them", () => {
  expect(untried).toEqual([]);
  expect(read("README.md")).toContain(`\`${fromClone}\``);
});

// This takes the last commit, as a user would: uncommitted changes play no part.
test("a global install from a git URL builds, serves the game and runs every subcommand", () => {
  const user = newUser("whole", hasToolchains() ? pathOf(NPMS.at(-1)) : []);
  const commit = new Shell(ROOT).sh("git rev-parse HEAD").trim();
  user.sh(fromGit.replace("git+URL", `${gitUrl(ROOT)}#${commit}`));
  return expectEveryCommandWorks(user, join(user.cwd, "bin/shut-the-box"));
});

/**
 * Versions of npm differ in which scripts they run and what they link, whatever is being built. So
 * these use the real manifest and set-up scripts, around one dependency and a build of one file.
 */
function writeMiniature(folder) {
  for (const file of [".npmrc", ".gitignore", "scripts"]) {
    cpSync(join(ROOT, file), join(folder, file), { recursive: true });
  }
  const manifest = JSON.parse(read("package.json"));
  const devDependencies = { picocolors: manifest.dependencies.picocolors };
  const small = { ...manifest, dependencies: {}, devDependencies };
  writeFileSync(join(folder, "package.json"), JSON.stringify(small));
  writeFileSync(
    join(folder, "scripts/build.js"),
    `import "picocolors";
    import { mkdirSync, writeFileSync } from "node:fs";
    mkdirSync("dist/cli", { recursive: true });
    const program = '#!/usr/bin/env node\\nconsole.log("built", ...process.argv.slice(2));';
    writeFileSync("dist/cli/main.js", program, { mode: 0o755 });`,
  );
  new Shell(folder).sh(`npm install --package-lock-only --ignore-scripts
    git init && git add . && git -c user.name=Test -c user.email=test@example.org commit -m Start`);
}

describe.runIf(hasToolchains())("the documented commands", () => {
  const miniature = join(scratch, "miniature");
  beforeAll(() => writeMiniature(miniature));
  const clone = `git clone --quiet "${miniature}" clone && cd clone`;
  const ways = {
    "npm start in a clone": `${clone} && ${start} -- --port 1`,
    "a global install from a clone": `${clone} && ${fromClone} && ../bin/shut-the-box serve --port 1`,
    "a global install from a git URL": `${fromGit.replace("git+URL", gitUrl(miniature))}
      bin/shut-the-box serve --port 1`,
    "an install from a tarball": `(${clone} && npm pack) && echo {} >package.json
      ${fromTarball.replace("PATH", "clone/*")} && node_modules/.bin/shut-the-box serve --port 1`,
  };

  describe.each(NPMS)("on npm $npm", (toolchain) => {
    test.each(Object.entries(ways))("%s", (way, script) => {
      const user = newUser(`${toolchain.npm}-${way.replaceAll(" ", "-")}`, pathOf(toolchain));
      const lines = user.sh(`npm --version\n${script}`).trim().split("\n");
      expect(lines[0].split(".")[0]).toBe(toolchain.npm);
      expect(lines.at(-1)).toBe("built serve --port 1");
    });
  });
});
