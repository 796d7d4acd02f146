import type { Command } from "commander";
import { examples } from "./examples.js";

const load = () => import("../commands/database.js");

export const DATABASE_FLAG = [
  "--database <path-or-url>",
  "a SQLite file or a postgres:// address (default: DATABASE_URL, or a file in your data folder)",
] as const;

/** Declares the commands that look after a server's database. */
export function addDatabaseCommands(program: Command): void {
  program
    .command("backup")
    .description("copy a server's SQLite database, even while it runs")
    .argument("<file>", "the copy, which replaces an earlier one")
    .option(...DATABASE_FLAG)
    .addHelpText("after", examples("backup copy.db --database tables.db"))
    .action(async (file, flags) => (await load()).backupCommand(file, flags));

  const groups = program
    .command("groups")
    .description("list a server's groups, replace their keys or delete them")
    .addHelpText("after", examples("groups list", "groups new-keys ID", "groups delete ID"));
  const add = (usage: string, description: string): Command =>
    groups
      .command(usage)
      .description(description)
      .option(...DATABASE_FLAG)
      .option("--json", "print one line of JSON");
  add("list", "list the groups").action(async (flags) => (await load()).listCommand(flags));
  add("new-keys <id>", "replace a group's keys, for an organiser who has lost theirs").action(
    async (id, flags) => (await load()).newKeysCommand(id, flags),
  );
  add("delete <id>", "delete a group for good")
    .option("--yes", "do not ask first")
    .action(async (id, flags) => (await load()).deleteCommand(id, flags));
}
