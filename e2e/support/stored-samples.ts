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
import { classReport } from "../../src/group/views/challenges.js";
import { groupView } from "../../src/group/views/group.js";
import { replay } from "../../src/index.js";
import { atOnce } from "../../src/ledger/steps.js";
import { digestOf } from "../../src/record/digest.js";
import { assertOk, ok } from "../../src/rules/result.js";
import { OpenGroup } from "../../src/server/groups/open-group.js";
import { openStore } from "../../src/server/store/open.js";
import type { Store } from "../../src/server/store/store.js";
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

const inGroup = (group) => ({
  ...groupView(group, "organiser"),
  batches: group.results.map(({ changes }) => changes[0].batch),
  report: atOnce(classReport(group, group.challenges)),
  tries: group.challenges.flatMap(({ tries }) => [...tries.values()]),
});

export function groupExport(bytes: Buffer) {
  const group = emptyGroup();
  for (const entry of assertOk(new ArchiveReader().read(bytes, true))) load(group, entry);
  return inGroup(group);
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

async function groupAt({ groups }: Store, key: string) {
  const found = await groups.find(digestOf(key));
  const view = (group) => ok(inGroup(group));
  return found && assertOk(await new OpenGroup(found.id, groups).ask(found.revision, null, view));
}

/** All that the keys of a sample's profile lead to. A database holds no key, so they are kept beside it. */
async function profileIn(store: Store, { table, keys }, { device, screen, signedOut }) {
  const { profiles, groups, push } = store;
  const profile = await profiles.find(device);
  const view = await profiles.view(profile);
  const opened = await Promise.all(view.groups.map(({ key }) => groupAt(store, key)));
  const [league, school] = opened.sort((a, b) => a.isClass - b.isClass);
  const { edition } = await profiles.histories.read(profile.id);
  const { facts } = await profiles.histories.read(profile.id, edition);
  return {
    ...view,
    league,
    school,
    hasTry: (await groups.mergedProfiles(profile.id)).includes(league.tries[0].holders.at(-1)),
    games: facts.filter(({ fact }) => fact[0].startsWith("game:")).map(({ fact }) => fact[1]),
    subscriptions: await push.subscriptionsOf({ code: table.code, key: keys.get(table.host) }),
    pushKeys: await push.keys(() => ({})),
    screen: await groups.screens.find(digestOf(screen)),
    isSignedOut: await profiles.isSignedOut(signedOut),
  };
}

async function serverDatabase(place: string, codes: { code: string }[], keys?) {
  const store = await openStore(place);
  try {
    const states = [];
    for (const { code } of codes) {
      const log = new TableLog(code, store, () => {});
      await log.catchUp();
      states.push(log.state);
    }
    return {
      tables: states.map(({ table }) => table),
      group: await groupAt(store, WATCH_KEY),
      profile: keys && (await profileIn(store, states[0], keys)),
    };
  } finally {
    await store.close();
  }
}

const CODES = "select code from box_tables order by code";

export function sqliteFile(bytes: Buffer, keys?) {
  const file = join(ownFolder(), "tables.db");
  writeFileSync(file, bytes);
  const database = new Database(file);
  const codes = database.prepare(CODES).all();
  database.close();
  return serverDatabase(file, codes, keys);
}

export async function postgresDump(bytes: Buffer, postgres: Postgres, keys?) {
  const url = await postgres.newDatabase();
  await runSql(url, String(bytes));
  return serverDatabase(url, await runSql(url, CODES), keys);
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
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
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
