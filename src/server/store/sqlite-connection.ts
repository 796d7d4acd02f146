import type { SqliteDatabase, SqliteStatement } from "kysely";
import type Database from "libsql";

const IS_QUERY = /^\s*(select|with)\b/i;

/**
 * A libsql connection for Kysely, on which every write first takes the file's lock.
 *
 * libsql leaves a prepared statement active if it finds the file locked, and SQLite commits nothing
 * while one is: later writes would seem to succeed, and be lost. `exec` keeps no statement, so the
 * lock is taken, and each transaction ended, through that.
 */
export function connectionFor(database: Database.Database): SqliteDatabase {
  const control: Record<string, () => unknown> = {
    begin: () => database.exec("begin immediate"),
    commit: () => database.exec("commit"),
    // SQLite rolls back by itself after a fault such as a full disk, whose message must get through.
    rollback: () => database.inTransaction && database.exec("rollback"),
  };

  function locked<T>(write: () => T): T {
    if (database.inTransaction) return write();
    control.begin();
    try {
      const result = write();
      control.commit();
      return result;
    } finally {
      control.rollback();
    }
  }

  function prepare(text: string): SqliteStatement {
    if (Object.hasOwn(control, text)) {
      const run = (): object => ({ done: control[text]() });
      return { reader: false, run } as unknown as SqliteStatement;
    }
    const statement = database.prepare(text) as SqliteStatement;
    if (IS_QUERY.test(text)) return statement;
    return {
      reader: statement.reader,
      all: (values) => locked(() => statement.all(values)),
      run: (values) => locked(() => statement.run(values)),
      iterate: (values) => locked(() => statement.all(values)).values(),
    };
  }

  // Kysely prepares every query anew, and libsql frees a statement only when it is collected.
  const statements: Record<string, SqliteStatement> = {};
  return {
    prepare: (text) => (statements[text] ??= prepare(text)),
    close() {
      // Leaves all the data in the one file, ready to be copied.
      database.exec("pragma wal_checkpoint(truncate)");
      database.close();
    },
  };
}
