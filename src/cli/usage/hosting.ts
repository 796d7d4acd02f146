import type { Command } from "commander";
import { DATABASE_FLAG } from "./database.js";
import { examples } from "./examples.js";

/** Declares the commands of online play. */
export function addHostingCommands(program: Command): void {
  program
    .command("serve")
    .description("serve the web game, online tables and groups")
    .option("--port <n>", "the port; 0 takes any free one", "8080")
    .option("--host [address]", "the address to listen on; alone, all of them", "127.0.0.1")
    .option(...DATABASE_FLAG)
    .optionsGroup("Behind a proxy:")
    .option("--public-url <url>", "the address that players use")
    .option("--trust-proxy <addresses>", "proxies whose X-Forwarded headers to believe")
    .optionsGroup("Limits and pace:")
    .option("--max-database-mb <n>", "megabytes of data in the database", "2000")
    .option("--max-tables <n>", "tables in the database", "100000")
    .option("--max-connections <n>", "connections to this process", "10000")
    .option(
      "--max-per-address <n>",
      "connections, and new tables or profiles an hour, from one address",
      "1000",
    )
    .option("--keep-days <n>", "days that an idle table with a timer is kept", "7")
    .option("--max-groups <n>", "groups in the database", "10000")
    .option("--max-new-groups <n>", "new groups an hour from one address", "100")
    .option(
      "--away-after <seconds>",
      "absence after which a timed table goes on without someone",
      "30",
    )
    .option("--computer-pause <ms>", "pause before each step of a computer", "900")
    .optionsGroup("Options:")
    .option("--push-origin <origins>", "push services to allow, beside the browsers' own")
    .option("--log-level <level>", "silent, error, warn or info", "warn")
    .addHelpText(
      "after",
      "\nWith INVITATION in the environment, only those who have opened the link\n#/invite/$INVITATION can open a table or make a group.",
    )
    .addHelpText(
      "after",
      examples(
        "serve",
        "serve --host",
        "serve --database postgres://box@localhost/box --public-url https://box.example.org",
      ),
    )
    .action(async (flags) => (await import("../commands/serve.js")).serveCommand(flags));

  program
    .command("verify")
    .description("check an online game's dice against its proof")
    .argument("<file>", "a game record, or an exported history; - is standard input")
    .option("--json", "print one line of JSON")
    .addHelpText("after", examples("verify online.json"))
    .action(async (file, flags) =>
      (await import("../commands/verify.js")).verifyCommand(file, flags),
    );
}
