// Each reader opens the bytes of a stored format as the product does, and gives what it then has.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import Database from "libsql";
import { onTestFinished, vi } from "vitest";
import { ArchiveReader } from "../../src/group/archive-reader.js";
import { load } from "../../src/group/log.js";
import { emptyGroup } from "../../src/group/state.js";
import { groupView } from "../../src/group/views/group.js";
import { replay } from "../../src/index.js";
import { digestOf } from "../../src/record/digest.js";
import { assertOk, ok } from "../../src/rules/result.js";
import { OpenGroup } from "../../src/server/groups/open-group.js";
import { openStore } from "../../src/server/store/open.js";
import { TableLog } from "../../src/server/tables/table-log.js";
import { connection } from "../../src/web/device/ledger/database.js";
import { History } from "../../src/web/device/ledger/history.js";
import { keptGames } from "../../src/web/device/ledger/kept-games.js";
import { ROOT, scratchFolder } from "../../test-support/command.js";
import { type Postgres, runSql } from "../../test-support/postgres.js";

/** The key for the big screen, of the group in a sample database. */
const WATCH_KEY = "c".repeat(32);

function ownFolder() {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const played = (record) => ({ ...record, totals: replay(record).totals });

export function groupExport(bytes: Buffer) {
  const group = emptyGroup();
  for (const entry of assertOk(new ArchiveReader().read(bytes, true))) load(group, entry);
  return groupView(group, "organiser");
}

/** Opens the device's database, and gives what it has after any migration. */
async function deviceDatabase() {
  const connect = connection();
  const history = new History(connect, () => {});
  const kept = keptGames(await history.read()).reverse();
  const records = await history.recordsOf(kept.map(({ game }) => game));
  return {
    games: kept.map((game, index) => ({ ...game, record: records[index] })),
    unjudged: history.ledger.unjudged.size,
    outbox: await (await connect()).getAll("outbox"),
    links: await (await connect()).getAll("links"),
    profile: await (await connect()).get("head", "profile"),
  };
}

export async function historyDatabase(bytes: Buffer) {
  const { name, version, stores } = JSON.parse(String(bytes));
  const contents = Object.entries(stores);
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", undefined);
  const database = await openDB(name, version, {
    upgrade(created) {
      for (const [title, rows] of contents) {
        const store = created.createObjectStore(
          title,
          title === "outbox" ? { keyPath: "key" } : {},
        );
        for (const [key, value] of rows) store.put(value, store.keyPath ? undefined : key);
      }
    },
  });
  database.close();
  return deviceDatabase();
}

/** As `storageKeys`, with what then moves from localStorage into the database. */
export async function storageAndDatabase(bytes: Buffer) {
  vi.stubGlobal("indexedDB", new IDBFactory());
  return { ...(await storageKeys(bytes)), database: await deviceDatabase() };
}

export async function terminalSettings(bytes: Buffer) {
  const folder = ownFolder();
  writeFileSync(join(folder, "terminal.json"), bytes);
  vi.resetModules();
  vi.doMock("env-paths", () => ({ default: () => ({ config: folder }) }));
  return { pace: (await import("../../src/cli/play/pace.js")).rememberedPace() };
}

async function serverDatabase(place: string, codes: { code: string }[]) {
  const store = await openStore(place);
  try {
    const tables = [];
    for (const { code } of codes) {
      const log = new TableLog(code, store, () => {});
      await log.catchUp();
      tables.push(log.state.table);
    }
    const found = await store.groups.find(digestOf(WATCH_KEY));
    const view = (group) => ok(groupView(group, "organiser"));
    const group = found && new OpenGroup(found.id, store.groups);
    return { tables, group: group && assertOk(await group.ask(found.revision, null, view)) };
  } finally {
    await store.close();
  }
}

const CODES = "select code from box_tables order by code";

export function sqliteFile(bytes: Buffer) {
  const file = join(ownFolder(), "tables.db");
  writeFileSync(file, bytes);
  const database = new Database(file);
  const codes = database.prepare(CODES).all();
  database.close();
  return serverDatabase(file, codes);
}

export async function postgresDump(bytes: Buffer, postgres: Postgres) {
  const url = await postgres.newDatabase();
  await runSql(url, String(bytes));
  return serverDatabase(url, await runSql(url, CODES));
}

const WEB = join(ROOT, "src/web");
const STORED = join(WEB, "device/storage/stored.ts");

const KEEPERS = readdirSync(WEB, { recursive: true })
  .map((path) => join(WEB, path))
  .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
  .filter((path) => /= stored\b/.test(readFileSync(path, "utf8")));

/** Loads every module that keeps a value, on a device with these entries. Gives the values by key. */
export async function pageValues(entries: Record<string, string>) {
  const held = { ...entries };
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("navigator", { languages: [] });
  vi.stubGlobal("localStorage", {
    getItem: (key) => held[key] ?? null,
    setItem: (key, text) => Object.assign(held, { [key]: text }),
    removeItem: (key) => delete held[key],
  });
  const values = {};
  vi.resetModules();
  vi.doMock(STORED, async (original) => {
    const { stored } = await original();
    return {
      stored(name, ...others) {
        const kept = stored(name, ...others);
        values[name] = kept.peek();
        return kept;
      },
    };
  });
  for (const path of KEEPERS) await import(path);
  const lost = Object.keys(entries).filter((key) => !(key in held));
  if (lost.length > 0) throw new Error(`the page set aside ${lost}`);
  return values;
}

/** A sample of several keys, each with its text or the JSON of it. */
export function storageKeys(bytes: Buffer) {
  const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  const entries = Object.entries(JSON.parse(String(bytes)));
  return pageValues(Object.fromEntries(entries.map(([key, value]) => [key, asText(value)])));
}

export const storageKey = (name: string) => (bytes: Buffer) =>
  pageValues({ [`shut-the-box.${name}`]: String(bytes) });
