import type { Connection } from "../log/sql-logs.js";
import { versionOf } from "./migrations/index.js";
import type { Store, StoreOptions } from "./store.js";

const SCHEME = /^([a-z][a-z0-9+.-]+):\/\//i;
const FIRST_WITH_GROUPS = 3;

/** A database's place, fit to print: an address loses its user, password and parameters. */
export function nameOfDatabase(place: string): string {
  const scheme = SCHEME.exec(place)?.[0];
  if (!scheme) return place;
  // An unescaped password can make an address unreadable, or spill into its path.
  const address = URL.parse(place);
  const isPlain = address && !(address.pathname + address.hash).includes("@");
  return isPlain ? scheme + address.host + address.pathname : `${scheme}…`;
}

function isPostgres(place: string): boolean {
  const scheme = SCHEME.exec(place)?.[1];
  if (scheme && !/^postgres(ql)?$/i.test(scheme)) {
    throw new Error("a database is the path of a SQLite file, or a postgres:// address");
  }
  return scheme !== undefined;
}

async function sqlite(): Promise<typeof import("./sqlite.js")> {
  await import("libsql").catch(({ message }: Error) => {
    const [computer, [cause]] = [`${process.platform} on ${process.arch}`, message.split("\n")];
    throw new Error(
      `the SQLite driver has no binary that runs on ${computer} (${cause}). ` +
        "Use PostgreSQL with --database postgres://…, or on Windows on ARM install the x64 Node. " +
        "If optional packages were left out, install again with them",
    );
  });
  return import("./sqlite.js");
}

/** Opens a SQLite file or a PostgreSQL address, and brings its schema up to date. */
export async function openStore(place: string, options: StoreOptions = {}): Promise<Store> {
  if (isPostgres(place)) return (await import("./postgres.js")).openPostgres(place, options);
  return (await sqlite()).openSqlite(place, options);
}

/** Connects to a database that has groups as it is, whether or not a server is using it. */
export async function visitDatabase(place: string): Promise<Connection> {
  const on = isPostgres(place)
    ? (await import("./postgres.js")).visitPostgres(place)
    : await (await sqlite()).visitSqlite(place);
  try {
    if ((await versionOf(on)).version >= FIRST_WITH_GROUPS) return on;
    throw new Error("no server has kept groups in it");
  } catch (error) {
    await on.db.destroy();
    throw error;
  }
}

/** Gives a function that copies the database to a file. */
export async function openForBackup(place: string): Promise<(copy: string) => Promise<void>> {
  if (isPostgres(place)) throw new Error("back up PostgreSQL with its own pg_dump");
  return (await sqlite()).backUpSqlite(place);
}
