import type { Command } from "commander";
import { examples } from "./examples.js";

/** Declares the commands of online play. */
export function addHostingCommands(program: Command): void {
  program
    .command("serve")
    .description("serve the web game and online tables")
    .option("--port <n>", "the port; 0 takes any free one", "8080")
    .option("--host [address]", "the address to listen on; alone, every address", "127.0.0.1")
    .option("--database <path-or-url>", "a SQLite file or a postgres:// address")
    .addHelpText("after", examples("serve", "serve --host --port 3000"))
    .action(async (flags) => (await import("../commands/serve.js")).serve(flags));
}
