import { closeSync, existsSync, mkdirSync, openSync, readSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Database from "libsql";
import { migrate, type Schema } from "./migrations.js";
import { sqlEventStore } from "./sql-events.js";
import type { Store } from "./store.js";

const MAGIC = "SQLite format 3\0";
/** "STBX", which SQLite keeps in the file's header. */
const APPLICATION_ID = 0x53544258;
const HEADER = { bytes: 100, pageSize: 16, applicationId: 68 };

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

/** Kysely prepares every query anew, and libsql frees a statement only when it is collected. */
function withStatementsKept(database: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(text) {
      if (!statements.has(text)) {
        const statement = database.prepare(text) as SqliteStatement;
        statements.set(text, statement);
      }
      return statements.get(text) as SqliteStatement;
    },
    close() {
      // Leaves all the data in the one file, ready to be copied.
      database.exec("pragma wal_checkpoint(truncate)");
      database.close();
    },
  };
}

/** A SQLite file belongs to one process, so there is no news to pass on. */
export async function openSqlite(file: string): Promise<Store> {
  const path = resolve(file);
  const isNew = isNewFile(path);
  const database = new Database(path, { timeout: 1000 });
  if (isNew) database.exec(`pragma application_id = ${APPLICATION_ID}`);
  database.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
  const db = new Kysely<Schema>({
    dialect: new SqliteDialect({ database: withStatementsKept(database) }),
  });
  await migrate(db, "sqlite");
  return { ...sqlEventStore(db), listen() {}, tell() {}, close: () => db.destroy() };
}
