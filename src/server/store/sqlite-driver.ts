// SQLite for Kysely, off the main thread. One thread writes and another reads, so that no read waits for a lock.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";

const IS_QUERY = /^\s*(select|with)\b/i;
/** Each table in play writes to pages of its own, and those of 5,000 tables should stay in memory. */
const CACHE_KB = 48_000;

type Task = "begin" | "rollback" | "query" | "write" | "exec";

interface Answer {
  readonly result?: unknown;
  readonly fault?: { message: string; code?: string };
}

export class Thread {
  readonly #worker: Worker;
  readonly #waiting: ((answer: Answer) => void)[] = [];
  #end: Answer | undefined;

  constructor(path: string) {
    const file = new URL("./sqlite-thread.js", import.meta.url);
    const resourceLimits = { maxYoungGenerationSizeMb: 4 };
    this.#worker = new Worker(file, { workerData: path, execArgv: [], resourceLimits })
      .on("message", (answer) => {
        this.#waiting.shift()?.(answer);
        // An idle thread does not keep the process alive.
        if (this.#waiting.length === 0 && !this.#end) this.#worker.unref();
      })
      .on("error", (fault) => {
        this.#end = { fault };
        for (const settle of this.#waiting.splice(0)) settle(this.#end);
      });
    this.#worker.unref();
  }

  async run<Row>(
    task: Task,
    text = "",
    values: readonly unknown[] = [],
  ): Promise<QueryResult<Row>> {
    const { result, fault } =
      this.#end ??
      (await new Promise<Answer>((settle) => {
        this.#worker.postMessage([task, text, values]);
        this.#waiting.push(settle);
        this.#worker.ref();
      }));
    if (fault) throw Object.assign(new Error(fault.message), { code: fault.code });
    return result as QueryResult<Row>;
  }

  async close(): Promise<void> {
    if (this.#end) return;
    this.#end = { fault: { message: "the database is closed" } };
    this.#worker.ref();
    this.#worker.postMessage(null);
    await once(this.#worker, "exit");
  }
}

class Session implements DatabaseConnection {
  /** Set during a transaction, whose turn it ends. */
  endTurn: (() => void) | undefined;
  readonly #driver: SqliteDriver;

  constructor(driver: SqliteDriver) {
    this.#driver = driver;
  }

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const driver = this.#driver;
    if (this.endTurn) return driver.writer.run("query", sql, parameters);
    if (IS_QUERY.test(sql)) return driver.reader.run("query", sql, parameters);
    return driver.alone(() => driver.writer.run("write", sql, parameters));
  }

  streamQuery(): never {
    throw new Error("logs are read in pages, not streams");
  }
}

/** SQLite can roll back a migration, though Kysely does not count on it. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export class SqliteDriver implements Driver {
  readonly reader: Thread;
  readonly writer: Thread;
  readonly db: Kysely<unknown> = new Kysely({
    dialect: {
      createDriver: () => this,
      createAdapter: () => new Adapter(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
  readonly #beforeWrite: () => void;
  #lastTurn: Promise<void> = Promise.resolve();

  constructor(path: string, beforeWrite: () => void) {
    [this.reader, this.writer] = [new Thread(path), new Thread(path)];
    this.#beforeWrite = beforeWrite;
  }

  async init(): Promise<void> {
    await this.writer.run(
      "exec",
      `pragma synchronous = full; pragma foreign_keys = on;
      pragma cache_size = -${CACHE_KB}; pragma temp_store = file`,
    );
  }

  /** Keeps every other write away meanwhile. */
  async alone<T>(work: () => Promise<T>): Promise<T> {
    const endTurn = await this.#turn();
    return work().finally(endTurn);
  }

  async acquireConnection(): Promise<Session> {
    return new Session(this);
  }

  async beginTransaction(session: Session): Promise<void> {
    session.endTurn = await this.#turn();
    await this.writer.run("begin").catch((error: unknown) => {
      this.#leave(session);
      throw error;
    });
  }

  async commitTransaction(session: Session): Promise<void> {
    await this.writer.run("exec", "commit");
    this.#leave(session);
  }

  async rollbackTransaction(session: Session): Promise<void> {
    if (session.endTurn) await this.writer.run("rollback").finally(() => this.#leave(session));
  }

  async releaseConnection(): Promise<void> {}

  async destroy(): Promise<void> {
    await this.reader.close();
    await this.alone(() => this.writer.close());
  }

  #leave(session: Session): void {
    session.endTurn?.();
    session.endTurn = undefined;
  }

  /** Resolves once the writes before it are done, with the function that lets the next begin. */
  #turn(): Promise<() => void> {
    // If the preparation fails, the write will say what is wrong.
    const ready = this.#lastTurn.then(this.#beforeWrite).catch(() => {});
    return new Promise((begin) => {
      this.#lastTurn = new Promise((end) => void ready.then(() => begin(end)));
    });
  }
}
