// One connection to a SQLite file, in a thread of its own. JavaScript, so that a thread can start from the source too.
import { isUtf8 } from "node:buffer";
import { parentPort, workerData } from "node:worker_threads";
import Database from "libsql";

/** How long to wait for another program's lock. */
const PATIENCE_MS = 1000;

const database = new Database(workerData, { timeout: PATIENCE_MS });
/** libsql frees a statement only when it is collected. @type {Record<string, Database.Statement>} */
const statements = {};
let lockedOutAt = -Infinity;

/**
 * libsql leaves a prepared statement active if it finds the file locked, and SQLite commits nothing
 * while one is: later writes would seem to succeed, and be lost. So `exec`, which keeps none, locks.
 */
function begin() {
  // Once one write has waited in vain, those behind it need not.
  const isLockedOut = performance.now() - lockedOutAt < PATIENCE_MS;
  try {
    database.exec(`pragma busy_timeout = ${isLockedOut ? 0 : PATIENCE_MS}; begin immediate`);
    lockedOutAt = -Infinity;
  } catch (error) {
    lockedOutAt = performance.now();
    throw error;
  } finally {
    database.exec(`pragma busy_timeout = ${PATIENCE_MS}`);
  }
}

/** SQLite rolls back by itself after a fault such as a full disk, whose message must get through. */
function rollback() {
  if (database.inTransaction) database.exec("rollback");
}

/**
 * Text is read as bytes. What is sound is decoded here, since strings pass between threads more cheaply.
 * @param {unknown} row
 */
function withText(row) {
  const cells = /** @type {Record<string, unknown>} */ (row);
  for (const name in cells) {
    const cell = cells[name];
    if (cell instanceof ArrayBuffer && isUtf8(cell)) cells[name] = Buffer.from(cell).toString();
  }
  return cells;
}

/** @param {string} text @param {readonly unknown[]} values */
function query(text, values) {
  statements[text] ??= database.prepare(text);
  const statement = statements[text];
  if (statement.reader) return { rows: statement.all(values).map(withText) };
  return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
}

/** @param {string} text @param {readonly unknown[]} values */
function write(text, values) {
  begin();
  try {
    const result = query(text, values);
    database.exec("commit");
    return result;
  } finally {
    rollback();
  }
}

/** @param {string} text */
function exec(text) {
  database.exec(text);
}

const TASKS = { begin, rollback, query, write, exec };

/** @param {[keyof typeof TASKS, string, unknown[]]} message */
function answer([task, text, values]) {
  try {
    return { result: TASKS[task](text, values) };
  } catch (error) {
    // An error loses its code between threads.
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    return { fault: { message, code } };
  }
}

parentPort?.on("message", (message) => {
  if (message) parentPort?.postMessage(answer(message));
  else parentPort?.close();
});
