// The files of a SQLite database: whose they are, who may serve them, and copies.
import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { appendFile, stat } from "node:fs/promises";
import { dirname } from "node:path";
import Database from "libsql";
import { Thread } from "./sqlite-driver.js";

const MAGIC = "SQLite format 3\0";
/** "STBX", which SQLite keeps in the file's header. */
export const APPLICATION_ID = 0x53544258;
const HEADER = { bytes: 100, pageSize: 16, applicationId: 68 };
const RESERVE_BYTES = 8_000_000;

/** Reads the header itself, because SQLite may write to a file that it has only opened. */
export function isBlank(path: string): boolean {
  const stats = fs.statSync(path);
  if (stats.isDirectory()) throw new Error("it is a folder, not a file");
  if (!stats.isFile()) throw new Error("it is not an ordinary file");
  const header = Buffer.alloc(HEADER.bytes);
  const file = fs.openSync(path, "r+");
  fs.readSync(file, header);
  fs.closeSync(file);
  if (stats.size === 0) return true;
  if (header.toString("latin1", 0, MAGIC.length) !== MAGIC) {
    throw new Error("it is not a SQLite database, and was left as it is");
  }
  const owner = header.readUInt32BE(HEADER.applicationId);
  if (owner === APPLICATION_ID) return false;
  const hasNoTables =
    stats.size === header.readUInt16BE(HEADER.pageSize) && !fs.existsSync(`${path}-wal`);
  if (owner === 0 && hasNoTables) return true;
  throw new Error("it is another program's database, and was left as it is");
}

/** It will hold names, and the seeds of matches under way. */
export function createPrivately(path: string): void {
  fs.closeSync(fs.openSync(path, "wx", 0o600));
}

/**
 * Keeps other servers away until it is released, or this process ends in any way. The lock is on a
 * file of its own, so that a backup can still read the database.
 */
export function claim(path: string): () => void {
  const lock = new Database(`${fs.realpathSync(path)}-lock`, { timeout: 0 });
  try {
    lock.exec("pragma journal_mode = memory; begin exclusive");
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    throw new Error("another server is using it: stop that one, or share a PostgreSQL database");
  }
  return () => void lock.close();
}

/** Writes the database as it is at one moment. It replaces only an earlier copy, and only when it is whole. */
export async function copyDatabase(path: string, copy: string): Promise<void> {
  const target = fs.existsSync(copy) ? fs.realpathSync(copy) : copy;
  if (target === fs.realpathSync(path)) throw new Error("it is the database itself");
  if (fs.existsSync(`${target}-wal`)) throw new Error("it is a database that is in use");
  if (fs.existsSync(target)) isBlank(target);
  const draft = `${target}.${randomBytes(4).toString("hex")}.tmp`;
  createPrivately(draft);
  const thread = new Thread(path);
  try {
    await thread.run("query", "vacuum into ?", [draft]);
    fs.appendFileSync(draft, "", { flush: true });
    fs.renameSync(draft, target);
  } finally {
    await thread.close();
    for (const file of [draft, `${draft}-journal`]) fs.rmSync(file, { force: true });
  }
}

const sizeOf = (path: string): Promise<number> =>
  stat(path).then(
    ({ size }) => size,
    () => 0,
  );

/** Even a deletion has to write first. So a file of ballast holds some of the disk, until that is full. */
export class Reserve {
  readonly #database: string;
  readonly #file: string;

  constructor(database: string) {
    this.#database = database;
    this.#file = `${database}-reserve`;
  }

  releaseIfNeeded(): void {
    const { free, most } = this.#disk();
    if (free < most / 2) fs.rmSync(this.#file, { force: true });
  }

  /** Whether the free space may be only what the reserve has given back. */
  isDiskLow(): boolean {
    const { free, most } = this.#disk();
    return free < 2 * most;
  }

  /** Tops it up, and gives the bytes of disk that new data may take. They are negative once it is full. */
  async keep(): Promise<number> {
    const { free, most } = this.#disk();
    const [held, stored, logged] = await Promise.all([
      sizeOf(this.#file),
      sizeOf(this.#database),
      sizeOf(`${this.#database}-wal`),
    ]);
    const spare = free + held - 2 * most;
    const wanted = Math.min(most, 2 * (stored + logged));
    if (spare > 0 && held < wanted * 0.9) {
      // Random, since a file system may compress.
      await appendFile(this.#file, randomBytes(wanted - held)).catch(() => {});
    }
    return spare;
  }

  /** The log must fit into the database's file in the room that the reserve gives back. */
  logBytes(): number {
    return this.#disk().most / 2;
  }

  /** Asked before every write. It reads no file, and a trip to the thread pool would cost far more. */
  #disk(): { free: number; most: number } {
    const { bsize, bavail, blocks } = fs.statfsSync(dirname(this.#database));
    // Some file systems do not say how large they are.
    if (blocks === 0) return { free: Infinity, most: RESERVE_BYTES };
    return { free: bavail * bsize, most: Math.min(RESERVE_BYTES, Math.floor(blocks / 6) * bsize) };
  }
}
