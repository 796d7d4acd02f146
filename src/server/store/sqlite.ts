import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Kysely, SqliteDialect } from "kysely";
import Database from "libsql";
import { batched } from "../log/batch.js";
import { TRACES_FLAG } from "../log/sql-logs.js";
import { GroupStore } from "./group-store.js";
import { migrate } from "./migrations/index.js";
import { replayOldGroups } from "./migrations/old-groups.js";
import { connectionFor } from "./sqlite-connection.js";
import type { Store } from "./store.js";
import { tableStore } from "./table-store.js";

const MAGIC = "SQLite format 3\0";
/** "STBX", which SQLite keeps in the file's header. */
const APPLICATION_ID = 0x53544258;
const HEADER = { bytes: 100, pageSize: 16, applicationId: 68 };
/** Each table in play writes to pages of its own, and those of 5,000 tables should stay in memory. */
const CACHE_KB = 48_000;
/** Scrubbing holds up the server, so each waits this many times as long as the last one took. */
const SCRUB_REST = 10;

/** Reads the header itself, because SQLite may write to a file that it has only opened. */
function isNewFile(path: string): boolean {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    // It will hold the seeds of matches under way.
    closeSync(openSync(path, "a", 0o600));
  }
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error("it is a folder, not a file");
  if (!stats.isFile()) throw new Error("it is not an ordinary file");
  const header = Buffer.alloc(HEADER.bytes);
  const file = openSync(path, "r+");
  readSync(file, header);
  closeSync(file);
  if (stats.size === 0) return true;
  if (header.toString("latin1", 0, MAGIC.length) !== MAGIC) {
    throw new Error("it is not a SQLite database, and was left as it is");
  }
  const owner = header.readUInt32BE(HEADER.applicationId);
  if (owner === APPLICATION_ID) return false;
  const hasNoTables =
    stats.size === header.readUInt16BE(HEADER.pageSize) && !existsSync(`${path}-wal`);
  if (owner === 0 && hasNoTables) return true;
  throw new Error("it is another program's database, and was left as it is");
}

/**
 * Keeps other servers away until it is released, or this process ends in any way. The lock is on a
 * file of its own, so that a backup can still read the database.
 */
function claim(path: string): () => void {
  const lock = new Database(`${realpathSync(path)}-lock`, { timeout: 0 });
  try {
    lock.exec("pragma journal_mode = memory; begin exclusive");
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    throw new Error("another server is using it: stop that one, or share a PostgreSQL database");
  }
  return () => void lock.close();
}

/** Replaced text stays in free space and in the WAL. Only writing the file anew is sure to remove it. */
function scrubber(db: Kysely<unknown>, database: Database.Database): () => Promise<void> {
  const firstValue = (query: string): unknown =>
    (database.prepare(query).raw().all() as unknown[][])[0][0];
  let restUntil = 0;
  const scrubSoon = batched(Infinity, async (all: null[]) => {
    await pause(Math.max(0, restUntil - performance.now()));
    // Holding the one connection keeps every transaction away.
    await db.connection().execute(async () => {
      if (!firstValue(TRACES_FLAG)) return;
      const start = performance.now();
      try {
        database.exec("vacuum");
        const isBusy = firstValue("pragma wal_checkpoint(truncate)");
        if (isBusy)
          throw new Error("an erased name stays in the file while another program reads it");
        database.exec(`${TRACES_FLAG} = 0`);
      } finally {
        restUntil = performance.now() + (performance.now() - start) * SCRUB_REST;
      }
    });
    return all;
  });
  return async () => void (await scrubSoon(null));
}

/** A SQLite file belongs to one process, so there is nobody to notify. */
export async function openSqlite(file: string): Promise<Store> {
  if (/^(file:)?:memory:/.test(file)) {
    throw new Error("a database in memory would lose every table, so give the path of a file");
  }
  const path = resolve(file);
  const isNew = isNewFile(path);
  const release = claim(path);
  try {
    const database = new Database(path, { timeout: 1000 });
    if (isNew) database.exec(`pragma application_id = ${APPLICATION_ID}`);
    database.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
    database.exec(`pragma cache_size = -${CACHE_KB}; pragma temp_store = file`);
    const db = new Kysely<unknown>({
      dialect: new SqliteDialect({ database: connectionFor(database) }),
    });
    // Kysely puts no transaction around SQLite's migrations.
    database.exec("begin immediate");
    await migrate(db, "sqlite").then(
      () => database.exec("commit"),
      (error) => {
        if (database.inTransaction) database.exec("rollback");
        throw error;
      },
    );
    const on = { db, dialect: "sqlite" } as const;
    await replayOldGroups(on);
    const scrub = scrubber(db, database);
    // A crash may have come between an erasure and this. If it fails, the flag stays for next time.
    await scrub().catch(() => {});
    const close = (): Promise<void> => db.destroy().finally(release);
    return {
      ...tableStore(on),
      groups: new GroupStore(on),
      scrub,
      listen() {},
      tell() {},
      close,
    };
  } catch (error) {
    release();
    throw error;
  }
}
