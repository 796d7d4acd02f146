import type { Store } from "./store.js";

const SCHEME = /^([a-z][a-z0-9+.-]+):\/\//i;

/** A database's place, fit to print: an address loses its user, password and parameters. */
export function nameOfDatabase(place: string): string {
  return SCHEME.test(place) ? place.replace(/\/\/.*@/s, "//").replace(/\?.*/s, "") : place;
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
