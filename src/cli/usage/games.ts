import type { Command } from "commander";
import { examples } from "./examples.js";

/** Declares the commands that play and read games. */
export function addGameCommands(program: Command): void {
  program
    .command("replay")
    .description("referee game records")
    .argument("<file...>", "game records; - is standard input")
    .option("--json", "print a line of JSON for each file")
    .addHelpText("after", examples("replay game.json", "replay game.json --json"))
    .action(async (files, flags) => (await import("../commands/replay.js")).replay(files, flags));
}
