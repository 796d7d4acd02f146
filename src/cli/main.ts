#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { reportFailure } from "./io/failure.js";
import { addAnalysisCommands } from "./usage/analysis.js";
import { addDatabaseCommands } from "./usage/database.js";
import { addGameCommands } from "./usage/games.js";
import { addHostingCommands } from "./usage/hosting.js";
import { addHelpCommand, createProgram } from "./usage/program.js";

const manifest = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

// `usage/` declares the commands and imports each from `commands/` only when it runs, for a fast start.
const program = createProgram(manifest.version);
addGameCommands(program);
addAnalysisCommands(program);
addHostingCommands(program);
addDatabaseCommands(program);
addHelpCommand(program);

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(error);
  process.exit();
});

if (process.argv.length > 2) program.parseAsync().catch(reportFailure);
else program.outputHelp();
