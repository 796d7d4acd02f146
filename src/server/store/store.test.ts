import { copyFileSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { ROOT, scratchFolder } from "../../../test-support/command.js";
import {
  hasPostgres,
  type Postgres,
  runSql,
  startPostgres,
} from "../../../test-support/postgres.js";
import { startWifi } from "../../../test-support/wifi.js";
import { championsView } from "../../group/views/champions.js";
import { groupView } from "../../group/views/group.js";
import { atOnce } from "../../ledger/steps.js";
import { standingsView } from "../../ledger/views.js";
import { digestOf } from "../../record/digest.js";
import { ok } from "../../rules/result.js";
import { decide } from "../../table/authority.js";
import { checkProof } from "../../table/proof.js";
import { matchRecord } from "../../table/state.js";
import { unseal } from "../groups/keys.js";
import { OpenGroup } from "../groups/open-group.js";
import { TableLog } from "../tables/table-log.js";
import { openStore } from "./open.js";

const FORMATS = join(ROOT, "fixtures/formats");
const folder = scratchFolder();
let files = 0;
let postgres: Postgres;

const DATABASES = {
  SQLite: {
    fresh: async () => join(folder, `${++files}.db`),
    restore: async (place, sample) => copyFileSync(join(FORMATS, `${sample}.sqlite`), place),
    refuseWrites: `create trigger full before insert on box_entries
        begin select raise(rollback, 'the disk is full'); end`,
    async sql(place, text) {
      const statement = new Database(place).prepare(text);
      return statement.reader ? statement.all() : statement.run();
    },
  },
  ...(hasPostgres() && {
    PostgreSQL: {
      fresh: () => postgres.newDatabase(),
      restore: (place, sample) =>
        runSql(place, readFileSync(join(FORMATS, `${sample}.sql`), "utf8")),
      refuseWrites: `create or replace function box_announce() returns trigger language plpgsql
        as $$ begin raise 'the disk is full'; end $$`,
      sql: runSql,
    },
  }),
};

beforeAll(async () => {
  if (DATABASES.PostgreSQL) postgres = await startPostgres();
});
afterAll(() => {
  postgres?.remove();
  rmSync(folder, { recursive: true });
});

async function opened(place: string) {
  const store = await openStore(place);
  onTestFinished(() => store.close());
  return store;
}

const TIME = 1_800_000_000_000;
const entry = (position: number, member = 1, time = TIME) => ({
  position,
  time,
  event: { type: "left", member },
});

describe.each(Object.entries(DATABASES))("%s", (name, database) => {
  const fresh = async () => opened(await database.fresh());

  describe("a group stored at version 3", () => {
    const KEYS = {
      memberKey: "a".repeat(32),
      organiserKey: "b".repeat(32),
      watchKey: "c".repeat(32),
    };
    async function storedGroup() {
      const place = await database.fresh();
      await database.restore(place, "tables-v3");
      const { groups } = await opened(place);
      const { id, revision, sealed } = await groups.find(digestOf(KEYS.watchKey));
      const group = new OpenGroup(id, groups);
      const ask = async (view, event = null) =>
        (await group.ask(revision, event, (state) => ok(view(state)))).value;
      return { place, sealed, ask };
    }

    test("opens whole, and shows nothing that it could not store", async () => {
      const { place, sealed, ask } = await storedGroup();
      expect(unseal(sealed, KEYS.organiserKey)).toEqual(KEYS);
      const roll = await ask((group) => atOnce(championsView(group, { now: 0 })));
      expect(roll.evenings).toMatchObject([{ id: 2 }]);
      expect(() => unseal(sealed, digestOf(KEYS.organiserKey))).toThrow();
      const view = await ask(groupView);
      expect(view).toMatchObject({
        results: 3,
        evening: { champion: 3 },
        challenges: [{ finished: [1] }],
      });
      expect((await ask((group) => atOnce(standingsView(group, {})))).players).toMatchObject([
        { name: "Zoë", wins: 2 },
        { name: "Bo", wins: 1 },
        { name: "Ada", wins: 0, error: expect.closeTo(0.3731, 4) },
      ]);

      await database.sql(place, "create unique index one_each on box_group_entries (event)");
      const named = (name) => ask(groupView, { type: "named", name });
      await expect(Promise.all(["Lost", "Twice", "Twice"].map(named))).rejects.toThrow(/unique/i);
      expect(await ask(groupView)).toEqual(view);
    });

    test("is migrated around damage, and finished by the start after its repair", async () => {
      const whole = await (await storedGroup()).ask(groupView);
      const place = await database.fresh();
      await database.restore(place, "tables-v3");
      const set = (cells) => database.sql(place, `update box_group_entries set ${cells}`);
      await set("record = '{' where record is not null");
      await set("event = '!' || event where position = 5");
      async function view() {
        const store = await openStore(place);
        const { id, revision } = await store.groups.find(digestOf(KEYS.watchKey));
        return new OpenGroup(id, store.groups)
          .ask(revision, null, (group) => ok(groupView(group)))
          .finally(store.close);
      }
      await expect(view()).rejects.toThrow("is damaged: entry 5 ");
      await set("event = substr(event, 2) where position = 5");
      expect((await view()).value).toEqual(whole);
      expect(await database.sql(place, "select id from box_old_groups")).toEqual([]);
    });

    test("is refused as damaged if its log ends early or has a gap", async () => {
      const { place, ask } = await storedGroup();
      for (const position of [40, 7]) {
        await database.sql(place, `delete from box_group_entries where position = ${position}`);
        await expect(ask(groupView)).rejects.toThrow(`is damaged: entry ${position} is missing`);
      }
    });
  });

  test("gives back exactly what it stored, also after it is opened again", async () => {
    const place = await database.fresh();
    const store = await openStore(place);
    const name = "'); drop table box_entries; \0 \ud800 🎲";
    const first = { position: 1, time: TIME, event: { type: "opened", name }, secret: "s" };
    expect(await store.create("A", first)).toBe(true);
    for (const position of [2, 3, 4]) await store.append("A", entry(position));
    await store.close();

    const again = await opened(place);
    expect(await again.read("A", 1, 2)).toEqual([first, entry(2)]);
    expect(await again.read("A", 3, 9)).toEqual([entry(3), entry(4)]);
    expect(await again.read("B", 1, 9)).toEqual([]);
    expect(await again.create("A", entry(1))).toBe(false);
    expect(await again.count()).toBe(1);
  });

  test("lets exactly one of many writers have a position", async () => {
    const place = await database.fresh();
    const first = await opened(place);
    const stores = [first, name === "SQLite" ? first : await opened(place)];
    await stores[0].create("A", entry(1));
    for (let position = 2; position < 12; position++) {
      const tries = [0, 1, 2, 3].map((who) => stores[who % 2].append("A", entry(position, who)));
      const won = await Promise.all(tries);
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await stores[1].read("A", position, 9)).toEqual([entry(position, won.indexOf(true))]);
    }
  });

  test("takes a burst of writes, of which one for a missing table spoils no other", async () => {
    const store = await fresh();
    await store.create("A", entry(1));
    const writes = Array.from({ length: 250 }, (_, i) => store.append(i ? "A" : "B", entry(i + 1)));
    expect(await Promise.all(writes)).toEqual([false, ...Array(249).fill(true)]);
    expect(await store.read("A", 1, 999)).toHaveLength(250);
    const reads = await Promise.all([7, 8, 250].map((from) => store.read("A", from, 2)));
    expect(reads).toEqual([[entry(7), entry(8)], [entry(8), entry(9)], [entry(250)]]);
  });

  test("expires tables by their latest entry, log and all", async () => {
    const store = await fresh();
    const idle = Array.from({ length: 45 }, (_, i) => `IDLE${10 + i}`);
    for (const code of [...idle, "BUSY"]) await store.create(code, entry(1));
    await store.append("BUSY", entry(2, 1, TIME + 10));
    expect(await store.expire(TIME)).toEqual([]);
    expect(await store.expire(TIME + 10)).toEqual(idle);
    expect(await store.read("IDLE10", 1, 9)).toEqual([]);
    expect(await store.count()).toBe(1);
  });

  test("keeps a table longer while it waits", async () => {
    const store = await fresh();
    for (const code of ["WAITS", "NO MORE"]) await store.create(code, entry(1), true);
    await store.append("NO MORE", entry(2), false);
    expect(await store.expire(TIME + 1, TIME)).toEqual(["NO MORE"]);
    expect(await store.expire(TIME + 1, TIME + 1)).toEqual(["WAITS"]);
  });

  test.each([
    [
      "cut JSON",
      "update box_entries set event = '{\"ty' where code = 'A' and position = 2",
      "entry 2 cannot be read",
    ],
    [
      "another event",
      "update box_entries set event = 'null' where code = 'A' and position = 2",
      "entry 2 does not follow",
    ],
    [
      "no opening",
      "delete from box_entries where code = 'A' and position = 1",
      "entry 1 is missing",
    ],
    [
      "a gap at a read's end",
      "delete from box_entries where code = 'A' and position = 1000",
      "entry 1000 is missing",
    ],
    [
      "a gap longer than a read",
      "delete from box_entries where code = 'A' and position between 3 and 1009",
      "entry 3 is missing",
    ],
    ...(name === "SQLite" ? ["event", "secret"] : []).map((column) => [
      `a byte in the ${column} that is not UTF-8`,
      `update box_entries set ${column} = cast(x'22ff22' as text) where code = 'A' and position = 2`,
      "entry 2 cannot be read",
    ]),
  ])("refuses a table with %s as damaged, and no other", async (_what, damage, cause) => {
    const place = await database.fresh();
    const store = await opened(place);
    const opening = { ...entry(1), event: { type: "opened", name: "Ada", rules: {} } };
    for (const code of "AB") await store.create(code, opening);
    await Promise.all(Array.from({ length: 1009 }, (_, i) => store.append("A", entry(i + 2))));
    await database.sql(place, damage);
    const [damaged, healthy] = await Promise.allSettled(
      [..."AB"].map((code) => new TableLog(code, store, () => {}).catchUp()),
    );
    expect(damaged.reason.message).toContain(`table A is damaged: ${cause}`);
    expect(healthy.status).toBe("fulfilled");
  });

  test("is not healthy while it cannot write, and says why", async () => {
    const place = await database.fresh();
    const store = await opened(place);
    await store.ping();
    expect(await store.count()).toBe(0);
    await database.sql(place, database.refuseWrites);
    await expect(store.ping()).rejects.toThrow("the disk is full");
  });

  test("opens a database of format 2, with a table that waits", async () => {
    const place = await database.fresh();
    await database.restore(place, "tables-v2");
    const store = await opened(place);
    expect(await store.expire(Number.MAX_SAFE_INTEGER, 0)).toEqual([]);
    const tableLog = new TableLog("KFX3M7", store, () => {});
    await tableLog.catchUp();
    expect(tableLog.state.table).toMatchObject({
      turnSeconds: null,
      members: [{ name: "Ada" }, { name: "Ben" }],
    });
  });

  test.each([
    [60, 1],
    [null, 0],
  ])("a format 1 table whose timer is %s is %i to sweep early", async (turnSeconds, swept) => {
    const place = await database.fresh();
    await database.restore(place, "tables-v1");
    const set = `replace(event, '"turnSeconds":60', '"turnSeconds":${turnSeconds}')`;
    await database.sql(place, `update box_entries set event = ${set}`);
    expect(await (await opened(place)).expire(Number.MAX_SAFE_INTEGER, 0)).toHaveLength(swept);
  });

  test("refuses a database from a newer release", async () => {
    const place = await database.fresh();
    await (await openStore(place)).close();
    await database.sql(place, "insert into box_migrations values ('999-later', '2099')");
    await expect(openStore(place)).rejects.toThrow("newer release");
  });

  test("opens a database of format 1, and plays on from where it was", async () => {
    const place = await database.fresh();
    await database.restore(place, "tables-v1");
    const [{ code }] = await database.sql(place, "select code from box_tables");
    const types = new Set();
    const tableLog = new TableLog(code, await opened(place), ({ event }) => types.add(event.type));
    await tableLog.catchUp();
    expect(types.size).toBe(15);
    expect(tableLog.state.table.members.map(({ name }) => name)).toEqual(["Ben", "Perfect Bot"]);

    const ben = { key: digestOf("b".repeat(64)), now: TIME };
    const stop = decide(tableLog.state, { type: "stop", at: tableLog.position }, ben);
    expect(await tableLog.append(stop.value)).toBe(true);
    const checked = checkProof(matchRecord(tableLog.state.table.match));
    expect(checked.value).toEqual({ rolls: 1, contributors: [0] });
  });
});

describe("only SQLite", () => {
  test("commits all that it acknowledges after another program has held the file's lock", async () => {
    const place = await DATABASES.SQLite.fresh();
    const store = await opened(place);
    for (const code of "AB") await store.create(code, entry(1));
    const other = new Database(place);
    other.exec("begin immediate");
    const tries = [
      store.create("C", entry(1)),
      store.append("A", entry(2)),
      store.append("B", entry(2)),
    ];
    expect((await Promise.allSettled(tries)).map(({ reason }) => reason?.code)).toEqual(
      Array(3).fill("SQLITE_BUSY"),
    );
    other.exec("rollback");

    for (const position of [2, 3, 4]) expect(await store.append("A", entry(position))).toBe(true);
    const seenByOthers = other.prepare("select position from box_entries where code = 'A'").all();
    expect(seenByOthers.map(({ position }) => position)).toEqual([1, 2, 3, 4]);
  });

  test("belongs to one server at a time, by whatever path", async () => {
    const place = await DATABASES.SQLite.fresh();
    const store = await openStore(place);
    symlinkSync(place, `${place}.link`);
    await expect(openStore(`${place}.link`)).rejects.toThrow("another server is using it");
    await store.close();
    await opened(place);
  });
});

describe.each(DATABASES.PostgreSQL ? ["PostgreSQL"] : [])("only %s", () => {
  test("leaves no query waiting behind a lock once it has given up", async () => {
    const place = await postgres.newDatabase();
    const store = await opened(place);
    await store.create("A", entry(1));
    const holder = new pg.Client(place);
    await holder.connect();
    onTestFinished(() => holder.end());
    await holder.query("begin; lock table box_entries");
    await expect(store.append("A", entry(2))).rejects.toThrow("statement timeout");
    expect(await runSql(place, "select from pg_locks where not granted")).toEqual([]);
  });

  test("keeps a second schema's tables apart", async () => {
    const place = await postgres.newDatabase();
    await (await opened(place)).create("A", entry(1));
    const second = `${place}?options=-csearch_path%3Dsecond`;
    await expect(openStore(second)).rejects.toThrow("names no schema");
    await runSql(place, "create schema second");
    expect(await (await opened(second)).create("A", entry(1))).toBe(true);
  });

  test("refuses a database that is not UTF-8", async () => {
    const place = await postgres.newDatabase("latin", "encoding LATIN1 template template0");
    await expect(openStore(place)).rejects.toThrow("its encoding is LATIN1");
  });

  test("gives up connections that have silently died, and makes new ones", async () => {
    const place = new URL(await postgres.newDatabase());
    const network = await startWifi(Number(place.port));
    onTestFinished(() => network.close());
    place.port = String(network.port);
    const store = await opened(place.href);
    const listener = { hear() {}, lost() {}, resumed: vi.fn() };
    store.listen(listener);
    await store.create("A", entry(1));

    network.fail();
    network.recover();
    store.tell({ kind: "alive" });
    await expect(store.append("A", entry(2))).rejects.toThrow("timeout");
    expect(await store.append("A", entry(2))).toBe(true);
    await vi.waitFor(() => expect(listener.resumed).toHaveBeenCalled(), 10_000);
  });

  test("carries news to the other processes in order, and resumes after a gap", async () => {
    const place = await postgres.newDatabase();
    // Opening both at once also shows that migrations do not collide.
    const [one, other] = await Promise.all([opened(place), opened(place)]);
    const listener = { hear: vi.fn(), lost: vi.fn(), resumed: vi.fn() };
    other.listen(listener);
    const heard = () => listener.hear.mock.calls.map(([bulletin]) => bulletin.code);
    await runSql(place, "notify shut_the_box, 'not JSON'; notify shut_the_box, 'null'");
    await one.create("A", entry(1));
    for (const code of "BCB") one.tell({ kind: "expired", code });
    other.tell({ kind: "expired", code: "its own" });
    await vi.waitFor(() => expect(heard()).toEqual([..."ABCB"]), 10_000);

    await runSql(
      place,
      "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'shut-the-box'",
    );
    await vi.waitFor(() => expect(listener.resumed).toHaveBeenCalledOnce(), 10_000);
    expect(listener.lost).toHaveBeenCalledOnce();
    await one.append("A", entry(2));
    await vi.waitFor(() => expect(heard()).toEqual([..."ABCBA"]), 10_000);
  });
});
