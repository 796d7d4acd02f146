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
import { Kysely, SqliteDialect } from "kysely";
import Database from "libsql";
import { migrate, type Schema } from "./migrations.js";
import { sqlEventStore } from "./sql-events.js";
import { sqlGroupStore } from "./sql-groups.js";
import { connectionFor } from "./sqlite-connection.js";
import type { Store } from "./store.js";

const MAGIC = "SQLite format 3\0";
/** "STBX", which SQLite keeps in the file's header. */
const APPLICATION_ID = 0x53544258;
const HEADER = { bytes: 100, pageSize: 16, applicationId: 68 };
/** Each table in play writes to pages of its own, and those of 5,000 tables should stay in memory. */
const CACHE_KB = 48_000;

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
    database.exec(`pragma cache_size = -${CACHE_KB}`);
    const db = new Kysely<Schema>({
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
    const close = (): Promise<void> => db.destroy().finally(release);
    return {
      ...sqlEventStore(db, "sqlite"),
      groups: sqlGroupStore(db, "sqlite"),
      listen() {},
      tell() {},
      close,
    };
  } catch (error) {
    release();
    throw error;
  }
}
