// This takes the last commit, as a user would: uncommitted changes play no part.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, test } from "vitest";
import { ROOT, scratchFolder } from "../support/command.js";
import { expectEveryCommandWorks, run } from "../support/installed.js";

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

test("a global install from a git URL serves the game and runs every subcommand", () => {
  const url = `git+${pathToFileURL(ROOT)}#${run(ROOT, "git", ["rev-parse", "HEAD"]).trim()}`;
  run(folder, "npm", ["install", "--global", "--install-links", "--prefix", folder, url]);
  return expectEveryCommandWorks(folder, join(folder, "bin/shut-the-box"));
});
