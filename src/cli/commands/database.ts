// A host's commands. They work beside a running server, and never create or migrate a database.
import { createInterface } from "node:readline";
import { newKeys, storedKeys } from "../../server/groups/keys.js";
import type { Connection } from "../../server/log/sql-logs.js";
import { deleteGroup, type ListedGroup, listGroups } from "../../server/store/group-admin.js";
import { GroupStore } from "../../server/store/group-store.js";
import { openForBackup, visitDatabase } from "../../server/store/open.js";
import { printJson } from "../analysis/report.js";
import { databaseFailure, databasePlace } from "../io/database-place.js";
import { fileFailure } from "../io/failure.js";
import { plainText } from "../io/plain-text.js";
import { table } from "../io/table.js";

interface Flags {
  readonly database?: string;
  readonly json?: boolean;
  readonly yes?: boolean;
}

const nameOf = ({ name }: ListedGroup): string => plainText(name ?? "(damaged)");

async function withDatabase(flags: Flags, work: (on: Connection) => Promise<void>): Promise<void> {
  const place = databasePlace(flags);
  const on = await visitDatabase(place).catch(databaseFailure(place));
  await work(on).finally(() => on.db.destroy());
}

function unknownGroup(id: string): never {
  throw new Error(`no group has the id ${id}: see shut-the-box groups list`);
}

async function findGroup(on: Connection, id: string): Promise<ListedGroup> {
  return (await listGroups(on, id.trim().toLowerCase()))[0] ?? unknownGroup(id);
}

async function confirm(question: string): Promise<void> {
  process.stderr.write(`${question} [y/N] `);
  for await (const line of createInterface({ input: process.stdin, terminal: false })) {
    process.stdin.destroy();
    if (/^\s*y(es)?\s*$/i.test(line)) return;
    break;
  }
  throw new Error("nothing was deleted: answer yes, or add --yes");
}

export async function backupCommand(file: string, flags: Flags): Promise<void> {
  const place = databasePlace(flags);
  const copyTo = await openForBackup(place).catch(databaseFailure(place));
  await copyTo(file).catch((error: unknown) => {
    throw fileFailure(`cannot write ${file}`, error);
  });
  console.log(`Copied ${plainText(place)} to ${plainText(file)}`);
}

export function listCommand(flags: Flags): Promise<void> {
  return withDatabase(flags, async (on) => {
    const groups = await listGroups(on);
    if (flags.json) return printJson({ groups });
    const columns = ["Id", "Last used", "kB", "Name"].map(
      (title) => ({ title, align: title === "kB" ? "right" : "left" }) as const,
    );
    const rows = groups.map((group) => {
      const size = Math.ceil(group.bytes / 1000).toLocaleString("en");
      return [group.id, group.lastUsed, size, nameOf(group)];
    });
    console.log(rows.length > 0 ? table(columns, rows) : "There are no groups.");
  });
}

export function newKeysCommand(id: string, flags: Flags): Promise<void> {
  return withDatabase(flags, async (on) => {
    const [group, keys] = [await findGroup(on, id), newKeys()];
    if (!(await new GroupStore(on).replaceKeys(group.id, null, storedKeys(keys)))) unknownGroup(id);
    if (flags.json) return printJson(keys);
    const rows = [
      ["Organiser", keys.organiserKey],
      ["Member", keys.memberKey],
      ["Watch", keys.watchKey],
    ];
    console.log(`${nameOf(group)} has new keys, and its old links no longer work.\n`);
    console.log(table([{ title: "Role" }, { title: "Key" }], rows));
    console.log(`\nThe organiser's link is your site's address, then #/join/${keys.organiserKey}`);
  });
}

export function deleteCommand(id: string, flags: Flags): Promise<void> {
  return withDatabase(flags, async (on) => {
    const group = await findGroup(on, id);
    if (!flags.yes) await confirm(`Delete ${nameOf(group)} and all its results for good?`);
    await deleteGroup(on, group.id);
    if (flags.json) printJson({ deleted: group.id });
    else console.log(`Deleted ${nameOf(group)}.`);
  });
}
