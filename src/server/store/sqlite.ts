import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { sql } from "kysely";
import { batched } from "../log/batch.js";
import { type Connection, TRACES_FLAG } from "../log/sql-logs.js";
import { ProfileStore } from "../profiles/profile-store.js";
import { PushStore } from "../push/push-store.js";
import { GroupStore } from "./group-store.js";
import { migrate, versionOf } from "./migrations/index.js";
import { replayOldGroups } from "./migrations/old-groups.js";
import { roomGauge, type Usage } from "./room-gauge.js";
import { SqliteDriver } from "./sqlite-driver.js";
import {
  APPLICATION_ID,
  claim,
  copyDatabase,
  createPrivately,
  isBlank,
  Reserve,
} from "./sqlite-file.js";
import type { Store, StoreOptions } from "./store.js";
import { tableStore } from "./table-store.js";

const PAGE_BYTES = 4096;
const CHECKPOINT = "pragma wal_checkpoint(truncate)";
/** Scrubbing holds up every write, so each waits this many times as long as the last one took. */
const SCRUB_REST = 10;

/** Replaced text stays in free space and in the WAL. Only writing the file anew is sure to remove it. */
function scrubber(driver: SqliteDriver): () => Promise<void> {
  const { writer } = driver;
  const firstValue = async (query: string): Promise<unknown> =>
    Object.values((await writer.run<object>("query", query)).rows[0])[0];
  let restUntil = 0;
  const scrubSoon = batched(Infinity, async (all: null[]) => {
    await pause(Math.max(0, restUntil - performance.now()));
    await driver.alone(async () => {
      if (!(await firstValue(TRACES_FLAG))) return;
      const start = performance.now();
      // Even a failed attempt leaves a log as large as the database, unless it is cut.
      const cutLog = (): Promise<unknown> => firstValue(CHECKPOINT);
      try {
        await writer.run("exec", "vacuum").catch(async (error: unknown) => {
          await cutLog();
          throw error;
        });
        if (await cutLog()) {
          throw new Error("an erased name stays in the file while another program reads it");
        }
        await writer.run("exec", `${TRACES_FLAG} = 0`);
      } finally {
        restUntil = performance.now() + (performance.now() - start) * SCRUB_REST;
      }
    });
    return all;
  });
  return async () => void (await scrubSoon(null));
}

async function usage({ db }: Connection, reserve: Reserve): Promise<Usage> {
  const { rows } = await sql<{ pages: number; free: number; size: number }>`
    select page_count as pages, freelist_count as free, page_size as size
    from pragma_page_count, pragma_freelist_count, pragma_page_size`.execute(db);
  const [{ pages, free, size }] = rows;
  // What is written goes to the log first, and then to the file.
  return { used: (pages - free) * size, spare: free * size + (await reserve.keep()) / 2 };
}

/** The real path of a database that a server has made. */
function existing(file: string): string {
  if (isBlank(file)) throw new Error("it is empty");
  return realpathSync(file);
}

export function backUpSqlite(file: string): (copy: string) => Promise<void> {
  const path = existing(file);
  return (copy) => copyDatabase(path, resolve(copy));
}

export async function visitSqlite(file: string): Promise<Connection> {
  const path = existing(file);
  const reserve = new Reserve(path);
  reserve.releaseIfNeeded();
  return { db: new SqliteDriver(path, () => reserve.releaseIfNeeded()).db, dialect: "sqlite" };
}

/** A SQLite file belongs to one process, so there is nobody to notify. */
export async function openSqlite(file: string, options: StoreOptions): Promise<Store> {
  if (/^(file:)?:memory:/.test(file)) {
    throw new Error("a database in memory would lose every table, so give the path of a file");
  }
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    createPrivately(file);
  }
  const [isNew, path] = [isBlank(file), realpathSync(file)];
  const [release, reserve] = [claim(path), new Reserve(path)];
  const driver = new SqliteDriver(path, () => reserve.releaseIfNeeded());
  const on = { db: driver.db, dialect: "sqlite" } as const;
  const exec = (text: string): Promise<unknown> =>
    driver.alone(() => driver.writer.run("exec", text));
  async function close(): Promise<void> {
    // Leaves all the data in the one file, ready to be copied. If that fails, it is safe in the log.
    await exec(CHECKPOINT).catch(() => {});
    await driver.destroy().finally(release);
  }
  try {
    if (isNew) await exec(`pragma application_id = ${APPLICATION_ID}`);
    const logBytes = reserve.logBytes();
    await exec(`pragma journal_mode = wal; pragma journal_size_limit = ${2 * logBytes};
      pragma wal_autocheckpoint = ${Math.ceil(logBytes / PAGE_BYTES)}`);
    const { version, isBehind } = await versionOf(on);
    if (version > 0 && isBehind) {
      const copy = `${path}.v${version}.backup`;
      await copyDatabase(path, copy).catch(({ message }: Error) => {
        throw new Error(`it cannot be copied to ${copy} before its upgrade (${message})`);
      });
      options.onCopied?.(copy);
    }
    if (isBehind) await migrate(on.db, "sqlite");
    await replayOldGroups(on);
  } catch (error) {
    await close();
    throw error;
  }
  const scrub = scrubber(driver);
  // A crash may have come between an erasure and this. If it fails, the flag stays for next time.
  await scrub().catch(() => {});
  await reserve.keep();
  return {
    ...tableStore(on),
    groups: new GroupStore(on),
    profiles: new ProfileStore(on),
    push: new PushStore(on),
    hasRoom: roomGauge(
      options.maxBytes,
      () => usage(on, reserve),
      () => reserve.isDiskLow(),
    ),
    scrub,
    listen() {},
    tell() {},
    close,
  };
}
