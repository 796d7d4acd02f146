// This takes the last commit, as a user would: uncommitted changes play no part.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, test } from "vitest";
import { ROOT, scratchFolder } from "../support/command.js";
import { expectServesTheGame, run } from "../support/installed.js";

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

test("npm start serves the game from a fresh clone", () => {
  run(folder, "git", ["clone", "--quiet", ROOT, "clone"]);
  return expectServesTheGame(join(folder, "clone"), "npm", ["start", "--"]);
});
