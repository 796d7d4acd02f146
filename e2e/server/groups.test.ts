// The same tests on one process with SQLite, and on two with PostgreSQL, which take requests in turn.
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import Papa from "papaparse";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { digestOf } from "../../src/record/digest.js";
import { ROOT, scratchFolder } from "../../test-support/command.js";
import {
  clientsFor,
  groupClient,
  newGroup,
  newPlayer,
  nextStep,
  playTry,
  realBoxGame,
} from "../../test-support/group-client.js";
import { hasPostgres, type Postgres, runSql, startPostgres } from "../../test-support/postgres.js";
import { createTable } from "../../test-support/table-client.js";
import { startServer, type TestServer } from "../support/server.js";
import { serverForTest } from "../support/server-for-test.js";

const fixture = (name: string) => join(ROOT, "fixtures/formats", name);
const ONLINE_MATCH = JSON.parse(readFileSync(fixture("proof-v1.json"), "utf8"));
const PATIENCE = { timeout: 40_000, interval: 200 };
const folder = scratchFolder();
let postgres: Postgres;

/** Each starts from the database of the first release. */
const DATABASES = {
  SQLite: {
    processes: 1,
    async released() {
      copyFileSync(fixture("tables-v1.sqlite"), join(folder, "box.db"));
      return join(folder, "box.db");
    },
    async sql(place: string, text: string) {
      const statement = new Database(place, { timeout: 5000 }).prepare(text);
      return statement.reader ? statement.all() : statement.run();
    },
  },
  ...(hasPostgres() && {
    PostgreSQL: {
      processes: 2,
      async released() {
        postgres = await startPostgres();
        const place = await postgres.newDatabase();
        await runSql(place, readFileSync(fixture("tables-v1.sql"), "utf8"));
        return place;
      },
      sql: runSql,
    },
  }),
};

afterAll(() => {
  postgres?.remove();
  rmSync(folder, { recursive: true });
});

const result = (id: string, tiles, more = {}) => ({
  id,
  playedAt: "2026-03-08T19:30:00+01:00",
  record: realBoxGame(tiles),
  ...more,
});
const refusal = (status: number, code: string, more = {}) => ({
  status,
  body: { code, message: expect.any(String), ...more },
});
const wins = async (client) =>
  (await client("GET api/group/standings")).body.players.map(
    ({ name, games, wins }) => `${name} ${wins}/${games}`,
  );

describe.each(Object.entries(DATABASES))("%s", (_name, { processes, released, sql }) => {
  let database: string;
  let servers: TestServer[] = [];
  let sites: string[];
  let tablesBefore: unknown;
  const TABLES =
    "select code, position, time, event, secret from box_entries order by code, position";

  async function start() {
    const args = ["--log-level", "info", "--keep-days", "36500"];
    servers = await Promise.all(
      Array.from({ length: processes }, () => startServer({ database, args })),
    );
    sites = servers.map(({ url }) => url);
  }
  beforeAll(async () => {
    database = await released();
    tablesBefore = await sql(database, TABLES);
    await start();
  });
  afterAll(() => Promise.all(servers.map((server) => server.stop())));

  test("a released database migrates with its tables whole", async () => {
    expect(tablesBefore).not.toEqual([]);
    expect(await sql(database, TABLES)).toEqual(tablesBefore);
  });

  test("a code opens a screen once, which alone is given the invitation, until a link is replaced", async () => {
    const { keys, member, organiser, watch } = await newGroup(sites);
    const offer = async (client) => (await client("POST api/group/screen")).body;
    const type = (code: string) => watch("POST api/groups/screen", { code });
    const shown = (key: string) => groupClient(sites, key)("GET api/group/screen");
    const { key, code } = await offer(member);
    expect((await type(` ${code.slice(0, 5)} ${code.slice(5)}`)).body).toEqual({ key });
    expect(await type(code)).toMatchObject(refusal(404, "wrong-code"));
    const late = await offer(organiser);
    await sql(database, "update box_screens set offered = offered - 600000");
    expect((await type(late.code)).status).toBe(404);

    expect((await shown(key)).body).toEqual({ memberKey: keys.memberKey });
    expect((await shown(keys.watchKey)).body).toEqual({ memberKey: null });
    for (const client of [watch, groupClient(sites, key)])
      expect((await client("POST api/group/screen")).status).toBe(403);
    const stored = JSON.stringify(await sql(database, "select * from box_screens"));
    for (const secret of [key, late.code, keys.memberKey]) expect(stored).not.toContain(secret);

    await organiser("POST api/group/keys", { role: "watch" });
    const next = await offer(member);
    expect([(await shown(key)).status, (await shown(next.key)).status]).toEqual([401, 200]);
    await organiser("POST api/group/keys", { role: "member" });
    expect((await shown(next.key)).status).toBe(401);

    const school = await newGroup(sites, { name: "3b", isClass: true });
    expect((await shown((await offer(school.organiser)).key)).body).toEqual({ memberKey: null });
    const guesses = await Promise.all(Array.from({ length: 61 }, () => type("0")));
    expect(guesses.map(({ status }) => status)).toContain(429);
  });

  test("a result counts once, however often and from however many phones it comes", async () => {
    const { member, watch } = await newGroup(sites);
    const statuses = async (bodies) =>
      (await Promise.all(bodies.map((body) => member("POST api/group/results", body))))
        .map(({ status }) => status)
        .sort();
    expect(await statuses(Array(4).fill(result("a", { Ada: 2, Bo: 5 })))).toEqual([
      200, 200, 200, 201,
    ]);
    expect(await statuses([result("b", { " ADA ": 3, bo: 3 })])).toEqual([201]);
    expect(await wins(watch)).toEqual(["Ada 2/2", "Bo 1/2"]);

    const copies = [0, 1].map((ownSeat) => ({
      ...result(`phone ${ownSeat}`, {}),
      record: { ...ONLINE_MATCH, ownSeat },
    }));
    expect(await statuses(copies)).toEqual([200, 201]);
    await vi.waitFor(async () => {
      const { body } = await watch("GET api/group/standings");
      expect(body).toMatchObject({ games: 3, unjudged: 0, errorUnit: expect.any(String) });
    }, PATIENCE);
    expect((await watch("GET api/group/standings?from=2026-03-08T18:30:01Z")).body.games).toBe(0);
    const roll = await watch("GET api/group/champions?timeZone=Asia/Tokyo");
    expect(roll.body.periods.at(-1).period).toBe("2026-03");
    expect((await watch("GET api/group/champions?timeZone=Mars")).status).toBe(400);
  });

  test("a result is corrected, withdrawn and put back, with a trail", async () => {
    const { member, organiser } = await newGroup(sites);
    await member("POST api/group/results", result("a", { Ada: 2, Bo: 5 }));
    const correction = { seen: 1, by: 2, record: realBoxGame({ Ada: 6, Bo: 5 }) };
    const both = await Promise.all([1, 2].map(() => member("PUT api/group/results/1", correction)));
    expect(both.map(({ body }) => body.code).sort()).toEqual(["stale", undefined]);
    expect(await wins(member)).toEqual(["Bo 1/1", "Ada 0/1"]);
    await organiser("POST api/group/results/1/withdraw", { seen: 2 });
    expect(await wins(member)).toEqual([]);
    await member("POST api/group/results/1/restore", { seen: 3, to: 0, by: 1 });
    await organiser("PATCH api/group/people/1", { name: "Ada L" });
    const { body } = await member("GET api/group/results/1");
    expect(body.record).toEqual(realBoxGame({ "Ada L": 2, Bo: 5 }));
    expect(body.changes.map(({ kind, by, role }) => `${kind} ${by} ${role}`)).toEqual([
      "entered null member",
      "corrected 2 member",
      "withdrawn null organiser",
      "restored 1 member",
    ]);
  });

  test("a change sent twice counts once, and one made on a stale version is refused", async () => {
    const { member } = await newGroup(sites);
    const send = (change) => member("POST api/group/changes", change);
    await send({ type: "entered", ...result("a", { Ada: 2, Bo: 5 }) });
    const withdrawal = { type: "withdrawn", change: "w", result: "a", seen: "a" };
    const twice = await Promise.all([send(withdrawal), send(withdrawal)]);
    const withdrawn = { status: 200, body: { changes: [{ id: "a" }, { id: "w" }] } };
    expect(twice).toMatchObject([withdrawn, withdrawn]);
    const record = realBoxGame({ Ada: 6, Bo: 5 });
    const correction = { type: "corrected", change: "c", result: "a", seen: "a", record };
    expect(await send(correction)).toMatchObject(refusal(409, "stale"));
    expect(await wins(member)).toEqual([]);
    expect((await send({ ...correction, seen: "w" })).status).toBe(200);
    expect(await wins(member)).toEqual(["Bo 1/1", "Ada 0/1"]);
    expect(await send({ type: "removed", person: 1 })).toMatchObject(refusal(400, "bad-request"));
  });

  test("a removed person's name goes to the organiser alone, and a late result does not bring them back", async () => {
    const { member, organiser, watch } = await newGroup(sites);
    await member("POST api/group/people", { names: ["Quillon", "Bo", "Cy"] });
    const { rounds } = (await organiser("POST api/group/evening", { people: [1, 2, 3] })).body;
    const { heat } = rounds[0][0].next;
    await member("POST api/group/results", result("a", { Quillon: 2, Bo: 5, Cy: 6 }, { heat }));
    await organiser("DELETE api/group/people/1");
    const late = result("b", { Quillon: 1, Bo: 5 }, { people: [1, 2] });
    const answers = [await member("POST api/group/results", late)];
    for (const path of ["", "/results", "/results/1", "/results/2", "/standings"]) {
      for (const client of [member, watch]) answers.push(await client(`GET api/group${path}`));
    }
    expect(answers[0].body.changes[0].game.seats[0].name).toBe("Former player 1");
    expect(answers.map(({ text }) => text).join()).not.toContain("Quillon");
    expect((await organiser("GET api/group")).body.people).toMatchObject([
      { name: "Quillon", removed: true },
      { name: "Bo" },
      { name: "Cy" },
    ]);
  });

  test("an erased name leaves the database, its files, its tables and its export, for good", async () => {
    const { keys, member, organiser } = await newGroup(sites);
    for (let game = 0; game < 40; game++) {
      await member("POST api/group/results", result(`${game}`, { Zebulon: 2, Bo: 5 }));
    }
    await member("POST api/group/results", result("typo", { Zebbulon: 2, Bo: 1 }));
    await organiser("POST api/group/people/3/merge", { into: 1 });
    await organiser("PATCH api/group/people/1", { name: "Zabulon" });
    const { id } = (await member("GET api/group")).body;
    const table = { group: id, groupKey: keys.memberKey };
    const host = await createTable(sites.at(-1), { ...table, name: "Zabulon", person: 1 });
    onTestFinished(() => host.close());
    const before = await wins(member);

    const erase = () => clientsFor(sites, keys).organiser("POST api/group/people/1/erase");
    expect([(await erase()).status, (await erase()).status]).toEqual([204, 204]);
    expect(await wins(member)).toEqual(before.filter((row) => row.startsWith("Bo")));
    expect(await organiser("POST api/group/people/1/restore")).toMatchObject(
      refusal(404, "not-found"),
    );
    await vi.waitFor(() => expect(host.table.members[0].name).toBe("Former player 1"), PATIENCE);
    const stale = await createTable(sites[0], { ...table, name: "Zabulon", person: 1 });
    await stale.close();
    const late = result("late", { Zebulon: 1, Bo: 5 }, { people: [1, 2] });
    expect((await member("POST api/group/results", late)).status).toBe(201);

    const { text } = await organiser("GET api/group/export.json");
    const traces = [text, (await organiser("GET api/group/results.csv")).text];
    for (const _site of sites) traces.push((await organiser("GET api/group")).text);
    for (const rows of ["box_entries", "box_group_entries"]) {
      const columns = rows === "box_entries" ? "event" : "event, summary, record";
      traces.push(JSON.stringify(await sql(database, `select ${columns} from ${rows}`)));
    }
    const files = processes === 1 ? [database, `${database}-wal`] : [];
    traces.push(...files.map((file) => readFileSync(file, "latin1")));
    expect(traces.map((each) => /bulon/i.test(each))).not.toContain(true);
    const copy = clientsFor(sites, (await groupClient(sites)("POST api/groups/import", text)).body);
    expect((await copy.organiser("GET api/group/export.json")).text).toBe(text);
    expect(await wins(copy.member)).toEqual(["Bo 1/42"]);
  });

  test("each key does what its role allows in its own group, and is neither stored nor logged", async () => {
    const [{ keys, member, organiser, watch }, other] = await Promise.all([
      newGroup(sites),
      newGroup(sites),
    ]);
    await member("POST api/group/results", result("a", { Ada: 2, Bo: 5 }));
    expect(await wins(other.organiser)).toEqual([]);
    expect(await other.organiser("GET api/group/results/1")).toMatchObject(
      refusal(404, "not-found"),
    );
    for (const key of [undefined, "wrong", digestOf(keys.memberKey)]) {
      expect(await groupClient(sites, key)("GET api/group/standings")).toMatchObject(
        refusal(401, "wrong-key"),
      );
    }
    const organisers = [
      ...[
        "PATCH ",
        "DELETE ",
        "GET /keys",
        "POST /keys",
        "GET /export.json",
        "GET /results.csv",
        "GET /challenges.csv",
      ],
      ...["PATCH /people/1", "DELETE /people/1", "POST /people/1/merge", "POST /people/1/restore"],
      ...["GET /people/1/rivals", "POST /people/1/erase"],
      ...["POST /evening", "DELETE /evening", "POST /challenges/1/close", "GET /class-report"],
      "POST /challenges/1/hand-over",
    ];
    const members = [
      ...[
        "POST /people",
        "POST /changes",
        "POST /results",
        "GET /results/1",
        "PUT /results/1",
        "POST /results/1/withdraw",
      ],
      ...["POST /results/1/restore", "PUT /evening/people/1", "POST /challenges"],
      ...["GET /challenges/1/tries/1", "POST /challenges/1/tries/1"],
    ];
    for (const [client, routes] of [
      [member, organisers],
      [watch, [...organisers, ...members]],
    ]) {
      const answers = await Promise.all(
        routes.map((route) => client(route.replace(" ", " api/group"))),
      );
      expect(answers).toMatchObject(routes.map(() => refusal(403, "not-allowed")));
    }

    const { body: second } = await organiser("POST api/group/keys", { role: "member" });
    const { body: third } = await organiser("POST api/group/keys", { role: "organiser" });
    const renewed = clientsFor(sites, third);
    expect((await renewed.organiser("GET api/group/keys")).body).toEqual({
      ...second,
      organiserKey: third.organiserKey,
    });
    const clients = [member, organiser, watch, renewed.member];
    const statuses = () =>
      Promise.all(clients.map(async (client) => (await client("GET api/group")).status));
    expect(await statuses()).toEqual([401, 401, 200, 200]);

    const kept = JSON.stringify([
      await sql(database, "select * from box_groups"),
      servers.map((server) => server.output()),
    ]);
    expect(kept).toContain(digestOf(third.memberKey));
    for (const key of [...Object.values(keys), ...Object.values(third)])
      expect(kept).not.toContain(key);

    const { id } = (await watch("GET api/group")).body;
    expect((await renewed.organiser("DELETE api/group")).status).toBe(204);
    expect(await statuses()).toEqual([401, 401, 401, 401]);
    expect(
      await sql(database, `select position from box_group_entries where group_id = '${id}'`),
    ).toEqual([]);
  });

  test("of two who join under one name at once, one is told that it is taken", async () => {
    const { member } = await newGroup(sites, { name: "3b", isClass: true });
    const join = (name: string) => member("POST api/group/people", { names: [name], areNew: true });
    const answers = await Promise.all([join("Mia"), join("mia")]);
    expect(answers.map(({ body }) => body.people?.[0] ?? body.code).sort()).toEqual([
      1,
      "name-taken",
    ]);
  });

  test("the big screen follows an evening of heats", async () => {
    const { member, organiser, watch } = await newGroup(sites);
    const names = [..."ABCDE"];
    const { people } = (await member("POST api/group/people", { names })).body;
    await organiser("POST api/group/evening", { people });
    let view = (await watch("GET api/group")).body;
    expect((await watch(`GET api/group?since=${view.revision}`)).status).toBe(204);
    while (!view.evening.champion) {
      const { heat, people } = view.evening.rounds.flat().find(({ next }) => next).next;
      const tiles = Object.fromEntries(people.map((id) => [names[id - 1], id]));
      const phones = [1, 2].map((phone) =>
        member("POST api/group/results", result(`${heat.table} ${phone}`, tiles, { heat })),
      );
      expect((await Promise.all(phones)).map(({ body }) => body.code).sort()).toEqual([
        "heat-taken",
        undefined,
      ]);
      view = (await watch(`GET api/group?since=${view.revision}`)).body;
    }
    expect(view).toMatchObject({ results: 3, evening: { champion: 1 } });
  });

  test("a try is its profile's until it is handed over, and an export names no profile", async () => {
    const { keys, member, organiser, watch } = await newGroup(sites);
    await member("POST api/group/people", { names: ["Ada", "Ben", "Cy"] });
    await member("POST api/group/challenges");
    const [ada, ben, spare] = await Promise.all(
      [1, 2, 3].map(() => newPlayer(sites, keys.memberKey)),
    );
    const CHALLENGE = "api/group/challenges/1";
    const open = (client, person) => client(`GET ${CHALLENGE}/tries/${person}`);
    const roll = (client, person) =>
      client(`POST ${CHALLENGE}/tries/${person}`, { index: 0, dice: 2 });
    const handOver = (from, person) => from(`POST ${CHALLENGE}/hand-over`, { person });
    const [theirs, second] = [refusal(403, "not-your-try"), refusal(403, "second-try")];

    for (const ask of [open, roll])
      expect(await ask(member, 1)).toMatchObject(refusal(401, "no-profile"));
    const record = await playTry(ada, 1, 1);
    await roll(ben, 2);
    expect((await open(ada, 1)).body).toEqual({ record, finished: true });
    for (const ask of [open, roll])
      expect([await ask(ben, 1), await ask(ada, 2)]).toMatchObject([theirs, theirs]);
    expect(await roll(ben, 3)).toMatchObject(second);
    for (const client of [ben, spare, member, organiser, watch])
      expect((await client(`GET ${CHALLENGE}?person=1`)).body).toMatchObject({
        scores: null,
        best: null,
      });
    expect((await ada(`GET ${CHALLENGE}`)).body.scores).toHaveLength(1);

    expect((await handOver(organiser, 2)).status).toBe(204);
    expect(await open(ada, 2)).toMatchObject(second);
    expect((await open(spare, 2)).body.record.actions).toEqual(record.actions.slice(0, 1));
    expect([await open(ben, 2), await roll(ben, 3)]).toMatchObject([theirs, second]);

    // Ada's profile is merged into a second, and that into a third.
    let latest = ada;
    for (const _ of [1, 2]) {
      const next = await newPlayer(sites, keys.memberKey);
      const { code } = (await next("POST api/profile/code", {})).body;
      await latest("POST api/profile/devices", { code });
      latest = next;
    }
    for (const device of [ada, latest]) {
      expect([await open(device, 1), await roll(device, 3)]).toMatchObject([
        { body: { record } },
        second,
      ]);
      expect((await device(`GET ${CHALLENGE}`)).body.scores).toHaveLength(1);
    }

    // In the copy, an unfinished try goes to whoever opens it first, and a finished one must be handed over.
    const { text } = await organiser("GET api/group/export.json");
    expect(text).not.toContain("profile");
    const copy = clientsFor(sites, (await groupClient(sites)("POST api/groups/import", text)).body);
    const [adaThere, benThere] = [ada, ben].map(({ profileKey }) =>
      groupClient(sites, copy.keys.memberKey, profileKey),
    );
    expect(await playTry(benThere, 1, 2)).toMatchObject({ actions: record.actions });
    expect([await open(adaThere, 1), await open(adaThere, 2)]).toMatchObject([theirs, theirs]);
    await handOver(copy.organiser, 1);
    expect((await open(adaThere, 1)).body).toEqual({ record, finished: true });
  });

  test("a try keeps the level that it began with, on everyone's dice, also in an imported copy", async () => {
    const { keys, organiser } = await newGroup(sites, { name: "3B", isClass: true });
    const tablet = await newPlayer(sites, keys.memberKey);
    const setLevel = (level, person?) => organiser("PUT api/group/level", { level, person });
    await organiser("POST api/group/people", { names: ["Ada", "Bo", "Cy"] });
    await organiser("POST api/group/challenges", { rules: { tiles: 10 }, turns: 9 });
    expect((await tablet("PUT api/group/level", { level: "add" })).status).toBe(403);
    expect((await setLevel("calculus")).status).toBe(400);
    expect((await setLevel("add", 9)).status).toBe(404);
    await setLevel("add");
    await setLevel("times-tables", 1);
    await tablet("POST api/group/challenges/1/tries/1", { index: 0, dice: 2 });
    await setLevel("add-or-subtract", 1);
    const [ada, bo] = [await playTry(tablet, 1, 1, 1), await playTry(tablet, 1, 2)];
    expect(ada.rules).toMatchObject({ tiles: 12, operations: ["multiply"], rounds: 9 });
    expect(bo.rules).toMatchObject({ tiles: 10, operations: ["add"] });
    expect(ada.actions[0]).toEqual(bo.actions[0]);
    const { rules } = (await tablet("GET api/group/practice/1")).body;
    expect(rules).toMatchObject({ operations: ["add", "subtract"], format: "single" });
    for (const path of ["", "/challenges/1"])
      expect((await tablet(`GET api/group${path}`)).text).not.toMatch(/times|multiply|subtract/);

    const report = (await organiser("GET api/group/class-report")).body;
    expect(report.children).toMatchObject([
      { level: "add-or-subtract", trend: [{ level: "times-tables", rightFirstTime: 0 }] },
      { level: null, trend: [{ challenge: 1, level: "add" }] },
      { level: null, trend: [] },
    ]);
    const file = (await organiser("GET api/group/export.json")).body;
    const copy = (await groupClient(sites)("POST api/groups/import", file)).body;
    const teacher = groupClient(sites, copy.organiserKey);
    expect((await teacher("GET api/group/class-report")).body).toEqual(report);
    expect((await teacher("GET api/group")).body.level).toBe("add");
  });

  test("a class of 40 gets the same dice once, and no child learns of another's score or errors", async () => {
    const { keys, organiser, watch } = await newGroup(sites, { name: "3B", isClass: true });
    // One tablet for them all.
    const member = await newPlayer(sites, keys.memberKey);
    const names = Array.from({ length: 40 }, (_, index) => `Child ${index}`);
    const { people } = (await organiser("POST api/group/people", { names })).body;
    expect(await member("POST api/group/challenges")).toMatchObject(refusal(403, "not-allowed"));
    expect((await organiser("POST api/group/challenges", { rules: { tiles: 12 } })).status).toBe(
      201,
    );
    const roll = (person) =>
      member(`POST api/group/challenges/1/tries/${person}`, { index: 0, dice: 2, age: 8 });
    const firsts = await Promise.all([...people, ...people].map(roll));
    expect(new Set(firsts.map(({ body }) => JSON.stringify(body.record.actions))).size).toBe(1);
    await member("POST api/group/challenges/1/tries/3", nextStep(firsts[0].body.record, 4));
    const [struggled, sailed] = await Promise.all([
      playTry(member, 1, 1, 2),
      playTry(member, 1, 2),
    ]);
    expect(struggled.actions).toEqual(sailed.actions);
    const another = await newPlayer(sites, keys.memberKey);

    const paths = [
      "",
      "/challenges/1?person=1",
      "/challenges/1/tries/1",
      "/challenges/1/tries/3",
      "/standings",
      "/results",
    ];
    const seen = await Promise.all(
      [another, watch].flatMap((client) => paths.map((path) => client(`GET api/group${path}`))),
    );
    expect(seen.map(({ status }) => status)).toEqual([
      200, 200, 403, 403, 403, 403, 200, 200, 403, 403, 403, 403,
    ]);
    expect(seen.map(({ text }) => text).join()).not.toMatch(
      /wrongTries|rightFirstTime|"score"|"rank"|seed/,
    );
    const rolls = sailed.actions.filter((action) => action.shut).length;
    expect((await organiser("GET api/group/class-report")).body.children.slice(0, 3)).toMatchObject(
      [
        { person: 1, finished: 1, rolls, rightFirstTime: 0 },
        { person: 2, finished: 1, rolls, rightFirstTime: rolls, tricky: [] },
        { person: 3, finished: 0, rolls: 1, tricky: [{ missed: 1 }] },
      ],
    );
    expect((await organiser("GET api/group/export.json")).text).not.toContain('"age"');
    expect(
      Papa.parse((await organiser("GET api/group/challenges.csv")).text.trim()).data,
    ).toHaveLength(41);
  });

  test("an export imports again whole, and its CSV keeps names as text", async () => {
    const file = readFileSync(fixture("group-export-v1.json"), "utf8");
    const anyone = groupClient(sites);
    const saved = Buffer.from(`\uFEFF${file.replaceAll("\n", "\r\n")}`, "utf16le");
    const { member, organiser } = clientsFor(
      sites,
      (await anyone("POST api/groups/import", saved)).body,
    );
    expect((await organiser("GET api/group/export.json")).body).toMatchObject({
      version: 2,
      entries: JSON.parse(file).entries.map(({ type, at }) => ({ type, at })),
    });

    const name = '=1+1,"x";\'--';
    await member("POST api/group/results", result("odd \0 id", { [name]: 1, Ada: 2 }));
    const { data } = Papa.parse((await organiser("GET api/group/results.csv")).text.trim(), {
      header: true,
    });
    expect(data.at(-2)).toMatchObject({
      name: `'${name}`,
      won: "true",
      played_utc: "2026-03-08 18:30:00",
    });
    const { text } = await organiser("GET api/group/export.json");
    const copy = clientsFor(sites, (await anyone("POST api/groups/import", text)).body);
    expect((await copy.organiser("GET api/group/export.json")).text).toBe(text);
    expect(await anyone("POST api/groups/import", text.slice(0, -20))).toMatchObject(
      refusal(400, "illegal"),
    );
  });

  test("bad input is refused by name, and stores nothing", async () => {
    const { member } = await newGroup(sites);
    const good = result("a", { Ada: 2, Bo: 5 });
    const withRecord = (fields) => ({ ...good, record: { ...good.record, ...fields } });
    for (const [body, status, message] of [
      ["{", 400, /JSON/],
      [[], 400, /\(id/],
      [{ ...good, playedAt: "2026-02-30T10:00:00Z" }, 400, /playedAt/],
      [{ ...good, playedAt: "9999-12-31T23:00:00-05:00" }, 400, /1900 to 2099/],
      [withRecord({ actions: [] }), 400, /not finished/],
      [withRecord({ actions: [{ shut: [1] }] }), 400, /action 1/],
      [withRecord({ rules: { jokers: 1 } }), 400, /jokers/],
      [result("a", { Ada: 1, " ada": 2 }), 400, /ada/],
      [withRecord({ note: "x".repeat(250_000) }), 413, /250,000 bytes/],
    ]) {
      expect(await member("POST api/group/results", body)).toMatchObject({
        status,
        body: { message: expect.stringMatching(message) },
      });
    }
    for (const name of [" ", "x".repeat(61)]) {
      expect((await member("POST api/groups", { name })).body.message).toContain(
        "1 to 60 characters",
      );
    }
    for (const route of ["GET api/group/nothing", "PUT api/group", "GET api/groups"]) {
      expect(await member(route)).toMatchObject(refusal(404, "not-found"));
    }
    expect((await member("GET api/group")).body).toMatchObject({ revision: 1, people: [] });
  });

  test("a damaged group is refused as such, and the log names it and the entry", async () => {
    const file = readFileSync(fixture("group-export-v1.json"), "utf8");
    // PostgreSQL stores no text that is not UTF-8.
    for (const damage of ["'{'", ...(processes === 1 ? ["cast(x'22ff22' as text)"] : [])]) {
      const { body: keys } = await groupClient(sites)("POST api/groups/import", file);
      const own = `from box_groups where member = '${digestOf(keys.memberKey)}'`;
      const [{ id }] = await sql(database, `select id ${own}`);
      await sql(
        database,
        `update box_group_entries set event = ${damage} where group_id = '${id}' and position = 3`,
      );
      const { member } = clientsFor(sites, keys);
      expect(await member("GET api/group")).toMatchObject(refusal(410, "damaged"));
      const log = () => servers.map((server) => server.output()).join();
      await vi.waitFor(() => expect(log()).toContain(`group ${id} is damaged: entry 3 `), PATIENCE);
    }
  });

  test("what was acknowledged survives kill -9, and only a group unused for two years expires", async () => {
    const groups = await Promise.all([1, 2, 3].map(() => newGroup(sites)));
    for (const [index, days] of [
      [1, 731],
      [2, 740],
    ]) {
      const where = `member = '${digestOf(groups[index].keys.memberKey)}'`;
      await sql(
        database,
        `update box_groups set used = ${Date.now() - days * 86_400_000} where ${where}`,
      );
    }
    const acknowledged: string[] = [];
    async function phone(number: number) {
      for (let game = 0; game < 100; game++) {
        const { status, body } = await groups[0].member(
          "POST api/group/results",
          result(`${number} ${game}`, { Ada: 1, Bo: 2 }),
        );
        if (status === 201 && acknowledged.push(body.id) === 30)
          for (const server of servers) void server.kill("SIGKILL");
      }
    }
    await Promise.allSettled([1, 2, 3, 4, 5].map(phone));
    await Promise.all(servers.map((server) => server.kill("SIGKILL")));
    await start();

    const [busy, resting, forgotten] = groups.map(({ keys }) => clientsFor(sites, keys));
    const { results } = (await busy.member("GET api/group/results")).body;
    expect(acknowledged.length).toBeGreaterThanOrEqual(30);
    expect(results.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
    const unused = () =>
      sql(database, `select id from box_groups where used < ${Date.now() - 86_400_000}`);
    await vi.waitFor(async () => expect(await unused()).toHaveLength(1), PATIENCE);
    expect((await forgotten.member("GET api/group")).status).toBe(401);
    expect((await resting.watch("GET api/group")).status).toBe(200);
    expect(await unused()).toEqual([]);
  });
});

test("new groups are limited, in all and from one address", async () => {
  const { url } = await serverForTest({ args: ["--max-groups", "1", "--max-new-groups", "2"] });
  const create = () => groupClient([url])("POST api/groups", { name: "The Crown" });
  expect((await create()).status).toBe(201);
  expect(await create()).toMatchObject(refusal(409, "too-many-groups", { limit: 1 }));
  expect(await create()).toMatchObject(refusal(429, "too-many-new-groups", { limit: 2 }));
});
