import type { IDBPDatabase } from "idb";

/** The steps that build the history's database, whose version is their count. A released one never changes. */
export const HISTORY_MIGRATIONS: readonly ((database: IDBPDatabase) => void)[] = [
  (database) => {
    database.createObjectStore("games");
    database.createObjectStore("summaries");
  },
];
