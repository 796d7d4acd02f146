// Long work goes in steps, and whatever comes between them, the group stays right.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { Kysely } from "kysely";
import Database from "libsql";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test-support/command.js";
import { realBoxGame } from "../../../test-support/group-client.js";
import {
  hasPostgres,
  type Postgres,
  runSql,
  startPostgres,
} from "../../../test-support/postgres.js";
import { admitLine, archiveLine } from "../../group/archive.js";
import { emptyGroup } from "../../group/state.js";
import { erasureOf } from "../../ledger/erasure.js";
import { ok } from "../../rules/result.js";
import { SqlLogs } from "../log/sql-logs.js";
import { openStore } from "../store/open.js";
import { newKeys, storedKeys } from "./keys.js";
import { OpenGroup } from "./open-group.js";

const STAMP = { at: "2026-03-08T19:30:00.000Z", role: "organiser" };
const named = (name: string) => ({ type: "named", ...STAMP, name });
const game = (id: number) => ({
  type: "entered",
  ...STAMP,
  id: String(id),
  playedAt: STAMP.at,
  record: realBoxGame({ Zebulon: 1, Bo: 2 }),
});

const folder = scratchFolder();
let files = 0;
let postgres: Postgres | undefined;
beforeAll(async () => {
  if (hasPostgres()) postgres = await startPostgres();
});
afterAll(() => {
  postgres?.remove();
  rmSync(folder, { recursive: true });
});

function keepBusy(): void {
  for (const until = performance.now() + 15; performance.now() < until; );
}

describe.each(["SQLite", ...(hasPostgres() ? ["PostgreSQL"] : [])])("on %s", (kind) => {
  async function founded() {
    const place = kind === "SQLite" ? join(folder, `${++files}.db`) : await postgres.newDatabase();
    const { groups: store, close } = await openStore(place);
    onTestFinished(async () => {
      vi.restoreAllMocks();
      await close();
    });
    const first = admitLine(emptyGroup(), { ...named("Office"), type: "founded" }).value;
    await store.create("G", storedKeys(newKeys()), first, 1);
    const copy = () => new OpenGroup("G", store);
    const group = copy();
    return {
      place,
      store,
      group,
      copy,
      stored: async () => (await copy().ask(Infinity, null, ok)).value,
      addAll: (events: object[]) =>
        group.askAll(1, function* (_, admit) {
          for (const event of events) yield admit(event);
          return ok(null);
        }),
    };
  }

  test("others get the thread during a long answer, but a write waits for it", async () => {
    const { group } = await founded();
    let write: Promise<unknown> | undefined;
    const seen = await group.askInSteps(1, function* (state) {
      setImmediate(() => {
        write = group.ask(1, named("Pub"), ({ name }) => ok(name));
      });
      for (let step = 0; step < 5; step++) yield keepBusy();
      return ok([state.name, Boolean(write)]);
    });
    expect([seen, await write]).toEqual([ok(["Office", true]), ok("Pub")]);
  });

  test("a long answer that passes a waiting write begins again if the write catches up", async () => {
    const { group, store } = await founded();
    const locked = store.locked.bind(store);
    let unlock: (() => void) | undefined;
    vi.spyOn(store, "locked").mockImplementationOnce((...given) =>
      new Promise<void>((resolve) => {
        unlock = resolve;
      }).then(() => locked(...given)),
    );
    const write = group.ask(1, named("Pub"), ok);
    await expect.poll(() => unlock).toBeDefined();
    const seen = await group.askInSteps(1, function* (state) {
      const before = state.name;
      unlock();
      while (state.name === "Office") yield;
      return ok([before, state.name]);
    });
    expect(seen).toEqual(ok(["Pub", "Pub"]));
    await write;
  });

  describe("a long append", () => {
    const names = Array.from({ length: 2100 }, (_, index) => named(`Name ${index}`));

    test("is unseen until its end, and gives way to another's write", async () => {
      const { addAll, copy, stored } = await founded();
      const { transaction } = Kysely.prototype;
      let [commits, between] = [0, null];
      vi.spyOn(Kysely.prototype, "transaction").mockImplementation(function () {
        const builder = transaction.call(this);
        if (++commits !== 2) return builder;
        return {
          async execute(work) {
            between = await copy().ask(1, named("Between"), ({ revision }) => ok(revision));
            return builder.execute(work);
          },
        };
      });
      await addAll(names);
      expect(between).toEqual(ok(2));
      expect(await stored()).toMatchObject({ name: "Name 2099", revision: 2102 });
    });

    test("gives up if others keep writing, and stores nothing", async () => {
      const { addAll, copy, store, stored } = await founded();
      const append = store.appendInSteps.bind(store);
      let writes = 0;
      vi.spyOn(store, "appendInSteps").mockImplementation(async (...given) => {
        if (++writes > 10) throw new Error("it begins again without end");
        await copy().ask(1, named(`Between ${writes}`), ok);
        return append(...given);
      });
      expect(await addAll(names)).toEqual({ ok: false, error: { code: "group-busy" } });
      expect(await stored()).toMatchObject({ name: `Between ${writes}`, revision: 1 + writes });
    });

    test("stops when the database fills, and takes out what it had stored", async () => {
      const { store, stored, place } = await founded();
      const hasRoom = vi.fn().mockResolvedValueOnce(true).mockResolvedValue(false);
      const host = { onErased() {}, inTurn: (_, read) => read(), makeRoom() {}, hasRoom };
      const answer = await new OpenGroup("G", store, host).askAll(1, function* (_, admit) {
        for (const event of names) yield admit(event);
        return ok(null);
      });
      expect(answer).toEqual({ ok: false, error: { code: "server-full" } });
      expect(await stored()).toMatchObject({ name: "Office", revision: 1 });
      const query = "select position from box_group_entries";
      const rows =
        kind === "SQLite" ? new Database(place).prepare(query).all() : await runSql(place, query);
      expect(rows).toEqual([{ position: 1 }]);
    });

    test("and another's at the same time do not displace each other for ever", async () => {
      const { copy, stored } = await founded();
      let runs = 0;
      const add = () =>
        copy().askAll(1, function* (_, admit) {
          if (++runs > 6) throw new Error("they take turns without end");
          for (const event of [...names, ...names]) yield admit(event);
          return ok("stored");
        });
      const answers = (await Promise.all([add(), add()])).map((it) => it.value ?? it.error.code);
      expect(answers).toContain("stored");
      const { revision } = await stored();
      expect(revision).toBe(1 + 4200 * answers.filter((it) => it === "stored").length);
    });

    test("leaves nothing if it is cut short, even if it cannot clear up", async () => {
      const { addAll, group, stored } = await founded();
      const { lock } = SqlLogs.prototype;
      let commits = 0;
      vi.spyOn(SqlLogs.prototype, "lock").mockImplementation(function (...given) {
        return ++commits > 2 ? Promise.reject(new Error("away")) : lock.apply(this, given);
      });
      await expect(addAll(names)).rejects.toThrow("away");
      vi.restoreAllMocks();
      expect(await stored()).toMatchObject({ name: "Office", revision: 1 });
      for (const name of ["Pub", "Inn"]) await group.ask(1, named(name), ok);
      expect(await stored()).toMatchObject({ name: "Inn", revision: 3 });
    });
  });

  describe("an erasure", () => {
    const games = Array.from({ length: 210 }, (_, id) => game(id));
    const lines = async (store) => (await store.records("G", 1, 999)).map(archiveLine);

    test("that is cut short leaves the group as it was, also in an export", async () => {
      const { addAll, store, stored } = await founded();
      await addAll(games);
      const { people, results } = await stored();
      await store.beginErasure("G", erasureOf(await stored(), 1));
      const imported = emptyGroup();
      for (const line of await lines(store))
        admitLine(imported, JSON.parse(line.replace(/^,/, "")));
      for (const after of [await stored(), imported])
        expect([after.people, after.results]).toEqual([people, results]);
    });

    test.each([
      ["a game", game(999), /Zebulon/],
      ["a merge", { type: "merged", ...STAMP, person: 3, into: 1 }, /bulon/],
    ])("takes in %s that comes during it", async (_, event, gone) => {
      const { addAll, store, group } = await founded();
      await addAll([{ type: "joined", ...STAMP, names: ["Zebulon", "Bo", "Zabulon"] }, ...games]);
      const beginErasure = store.beginErasure.bind(store);
      vi.spyOn(store, "beginErasure").mockImplementation((...given) =>
        beginErasure(...given).finally(() => addAll([event])),
      );
      await group.ask(1, { type: "erased", ...STAMP, person: 1 }, ok);
      expect(JSON.stringify([await lines(store), await store.summaries("G", 1, 999)])).not.toMatch(
        gone,
      );
    });
  });
});
