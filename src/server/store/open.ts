import type { Store } from "./store.js";

const SCHEME = /^([a-z][a-z0-9+.-]+):\/\//i;

/** A database's place, fit to print: an address loses its user, password and parameters. */
export function nameOfDatabase(place: string): string {
  const scheme = SCHEME.exec(place)?.[0];
  if (!scheme) return place;
  // An unescaped password can make an address unreadable, or spill into its path.
  const address = URL.parse(place);
  const isPlain = address && !(address.pathname + address.hash).includes("@");
  return isPlain ? scheme + address.host + address.pathname : `${scheme}…`;
}

/** Opens a SQLite file or a PostgreSQL address, and brings its schema up to date. */
export async function openStore(place: string): Promise<Store> {
  const scheme = SCHEME.exec(place)?.[1].toLowerCase();
  if (scheme === undefined) return (await import("./sqlite.js")).openSqlite(place);
  if (scheme !== "postgres" && scheme !== "postgresql") {
    throw new Error("a database is the path of a SQLite file, or a postgres:// address");
  }
  return (await import("./postgres.js")).openPostgres(place);
}
