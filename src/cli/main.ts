#!/usr/bin/env node
import { Command } from "commander";
import { reportFailure } from "./io/failure.js";
import { addGameCommands } from "./usage/games.js";
import { addHostingCommands } from "./usage/hosting.js";

// `usage/` declares the commands and imports each from `commands/` only when it runs, for a fast start.
const program = new Command("shut-the-box").description(
  "Play, referee and solve Shut the Box by every common rule.",
);
addGameCommands(program);
addHostingCommands(program);

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(error);
  process.exit();
});

program.parseAsync().catch(reportFailure);
