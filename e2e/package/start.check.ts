// That `npm start` sets up a bare clone is shown by `.ci/run`, which installs in no other way.

import { rmSync } from "node:fs";
import { afterAll, test } from "vitest";
import { ROOT, scratchFolder } from "../../test-support/command.js";
import { expectServesTheGame, Shell } from "../support/installed.js";

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

test("npm start serves the game", () =>
  expectServesTheGame(new Shell(folder), "npm", ["--prefix", ROOT, "start", "--"]));
