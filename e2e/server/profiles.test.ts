import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import Database from "libsql";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PROFILE_LIMITS } from "../../src/profile/api.js";
import { CODE_TRIES_A_MINUTE, MOST_MERGES } from "../../src/server/limits.js";
import { spokenCode } from "../../src/table/codes.js";
import { scratchFolder } from "../../test-support/command.js";
import { newGroup } from "../../test-support/group-client.js";
import { hasPostgres, type Postgres, runSql, startPostgres } from "../../test-support/postgres.js";
import {
  createTable,
  joinTable,
  newToken,
  playOn,
  seatPlayers,
  startMatch,
  TableClient,
} from "../../test-support/table-client.js";
import { startServer, type TestServer } from "../support/server.js";
import { serverForTest } from "../support/server-for-test.js";

/** A browser's share of the work: it keeps a cookie, and sends it with requests and sockets. */
function device(site: string, own: Record<string, string> = {}) {
  const headers = { ...own };
  async function ask(route: string, body?: unknown, more = {}) {
    const [method, path] = route.split(" ");
    const sent = request(site + path, { method, headers: { ...headers, ...more } });
    const [answer] = await once(
      sent.end(typeof body === "string" ? body : JSON.stringify(body)),
      "response",
    );
    const [text, [cookie] = []] = [(await answer.toArray()).join(""), answer.headers["set-cookie"]];
    if (cookie) headers.cookie = cookie.split(";")[0];
    return { status: answer.statusCode, body: text && JSON.parse(text), cookie };
  }
  async function visit(table: string, token?: string) {
    const client = new TableClient(site, token, { headers });
    return Object.assign(client, { reply: await client.greet({ type: "join", table }) });
  }
  const view = async () => (await ask("GET api/profile")).body;
  return Object.assign(ask, { headers, visit, view });
}

type Device = ReturnType<typeof device>;

const seatOf = ({ table, token }: TableClient) => ({ code: table.code, token });

async function withProfile(site: string, holdings = {}) {
  const made = device(site);
  expect((await made("POST api/profiles", holdings)).status).toBe(201);
  return made;
}

async function link(known: Device, added: Device) {
  const { code } = (await known("POST api/profile/code")).body;
  expect((await added("POST api/profile/devices", { code })).status).toBeLessThan(300);
  return added;
}

async function expectSignedOut(client: TableClient) {
  expect(await client.closed).toBe(4000);
  expect(client.heard.at(-1).code).toBe("signed-out");
}

describe.each(["SQLite", ...(hasPostgres() ? ["two PostgreSQL processes"] : [])])(
  "on %s",
  (kind) => {
    let postgres: Postgres | undefined;
    let database = join(scratchFolder(), "tables.db");
    let [here, there] = ["", ""];
    const servers: TestServer[] = [];
    beforeAll(async () => {
      if (kind !== "SQLite") postgres = await startPostgres();
      if (postgres) database = await postgres.newDatabase();
      const start = () => startServer({ database, args: ["--log-level", "info"] });
      servers.push(await start());
      if (postgres) servers.push(await start());
      [here, there] = [servers[0].url, servers.at(-1).url];
    });
    afterAll(async () => {
      await Promise.all(servers.map((server) => server.stop()));
      postgres?.remove();
    });

    async function run(query: string) {
      if (postgres) return runSql(database, query);
      const file = new Database(database, { timeout: 2000 });
      file.exec(query);
      file.close();
    }

    test("two devices play one seat at once, and nobody else does", async () => {
      const [ada, ben] = await seatPlayers([here, there]);
      const { code } = ada.table;
      const phone = await withProfile(here);
      const unseated = { code: (await createTable(here)).table.code, token: newToken() };
      const kept = await phone("PATCH api/profile", { seats: [seatOf(ada), unseated] });
      expect(kept.body.seats).toEqual([{ code }]);
      const laptop = await link(phone, device(there));
      const second = await laptop.visit(code);
      expect(second.member).toBe(ada.member);
      expect((await (await withProfile(here)).visit(code)).member).toBeNull();

      await startMatch([ada, ben]);
      await Promise.all([playOn(second), playOn(ben)]);
      await ada.reach(second.table.position);
      expect(ada.match.phase).toBe("over");
      expect((await laptop(`GET api/tables/${code}`)).body.matches).toMatchObject([{ seat: 0 }]);
      expect((await joinTable(here, code, ada.token)).member).toBe(ada.member);

      await laptop(`DELETE api/profile/seats/${code}`);
      expect((await phone.view()).seats).toEqual([]);
    });

    test("only what was really signed out, deleted or forgotten is said to be", async () => {
      const groups = [
        { key: (await device(here)("POST api/groups", { name: "Pub" })).body.memberKey },
      ];
      const [phone, laptop] = [await withProfile(here, { groups }), await withProfile(there)];
      const [{ id }] = (await phone.view()).groups;
      await phone(`DELETE api/profile/groups/${id}`);
      await link(laptop, phone);
      expect((await laptop.view()).forgotten).toEqual([id]);
      expect((await laptop("PATCH api/profile", { groups })).body.forgotten).toEqual([]);

      const tablet = await link(phone, device(there));
      const isSignedOut = async (one: Device) =>
        (await one("GET api/profile/status")).body.isSignedOut;
      await phone(`DELETE api/profile/devices/${(await tablet.view()).devices.at(-1).id}`);
      expect([await isSignedOut(tablet), await isSignedOut(laptop)]).toEqual([true, false]);
      await phone("DELETE api/profile");
      expect(await isSignedOut(laptop)).toBe(true);
      expect(await isSignedOut(device(here, { "profile-key": newToken() }))).toBe(false);
    });

    test("a code works once and not for long, and a recovery key until it is replaced", async () => {
      const phone = await withProfile(here);
      const newCode = async () => (await phone("POST api/profile/code")).body.code;
      const status = async (code: string) =>
        (await device(there)("POST api/profile/devices", { code })).status;
      const [replaced, code] = [await newCode(), await newCode()];
      expect(await status(replaced)).toBe(404);
      expect((await phone("POST api/profile/devices", { code })).status).toBe(200);
      const typed = ` ${spokenCode(code).toLowerCase()}\n`;
      expect((await Promise.all([status(typed), status(typed)])).sort()).toEqual([201, 404]);
      const old = await newCode();
      await run(
        `update box_profile_keys set used = used - ${PROFILE_LIMITS.codeMinutes * 60_000} where kind = 'code'`,
      );
      expect(await status(old)).toBe(404);

      const { key } = (await phone("POST api/profile/recovery")).body;
      expect([await status(key), await status(key)]).toEqual([201, 201]);
      expect((await device(here, { "profile-key": key })("GET api/profile")).status).toBe(401);
      await phone("POST api/profile/recovery");
      expect(await status(key)).toBe(404);
      expect((await phone.view()).devices).toHaveLength(4);
    });

    test("merged profiles lose nothing, and each device keeps its own seat", async () => {
      const [ada, ben] = await seatPlayers([here, there]);
      const [club, office] = [(await newGroup([here])).keys, (await newGroup([here])).keys];
      const phone = await withProfile(here, {
        seats: [seatOf(ada)],
        groups: [{ key: club.organiserKey, person: 1 }],
      });
      const laptop = await withProfile(there, {
        seats: [seatOf(ben)],
        groups: [{ key: club.memberKey }, { key: office.memberKey, person: 2 }],
      });
      const tablet = await link(laptop, device(there));
      const { key: code } = (await laptop("POST api/profile/recovery")).body;
      await link(phone, laptop);
      const recovered = device(here);
      await recovered("POST api/profile/devices", { code });

      const { id } = await phone.view();
      const groups = [
        { key: club.organiserKey, role: "organiser", person: 1 },
        { key: office.memberKey, role: "member", person: 2 },
      ];
      for (const each of [phone, laptop, tablet, recovered])
        expect(await each.view()).toMatchObject({ id, groups });
      expect((await phone.visit(ada.table.code)).member).toBe(ada.member);
      expect((await laptop.visit(ada.table.code)).member).toBe(ben.member);
    });

    test("a replaced link stays dead, and displaces no new one", async () => {
      const { keys, organiser } = await newGroup([here]);
      const phone = await withProfile(here, { groups: [{ key: keys.memberKey, person: 1 }] });
      const { memberKey } = (await organiser("POST api/group/keys", { role: "member" })).body;
      expect((await phone.view()).groups).toMatchObject([{ key: keys.memberKey }]);
      for (const key of [memberKey, keys.memberKey, keys.watchKey])
        await phone("PATCH api/profile", { groups: [{ key }] });
      const { groups } = await phone.view();
      expect(groups).toMatchObject([{ key: memberKey, person: 1 }]);
      await phone(`DELETE api/profile/groups/${groups[0].id}`);
      expect((await phone.view()).groups).toEqual([]);
    });

    test("signing out ends one device's play, and deleting ends all", async () => {
      const [first, ben] = await seatPlayers([here, here]);
      const { code } = first.table;
      const phone = await withProfile(here, { seats: [seatOf(first)] });
      const laptop = await link(phone, device(there));
      const [onPhone, onLaptop] = [await phone.visit(code), await laptop.visit(code)];
      const [{ id }] = (await laptop.view()).devices;
      await (await withProfile(here))(`DELETE api/profile/devices/${id}`);
      const unused = (await phone("POST api/profile/code")).body;

      await laptop(`DELETE api/profile/devices/${id}`);
      await Promise.all([first, onPhone].map(expectSignedOut));
      expect((await phone.view()).code).toBe("no-profile");
      expect((await phone("POST api/profile/devices", unused)).status).toBe(404);
      expect((await phone.visit(code)).member).toBeNull();
      await phone("POST api/profiles", { seats: [seatOf(first)] });
      await expectSignedOut(await phone.visit(code, first.token));
      await onLaptop.must({ type: "react", reaction: "hello" });

      const tablet = await link(laptop, device(here));
      expect((await tablet("DELETE api/profile")).cookie).toContain("Max-Age=0");
      await expectSignedOut(onLaptop);
      expect((await laptop.view()).code).toBe("no-profile");
      await ben.must({ type: "react", reaction: "hello" });
    });

    test("no key, code or group stands in the logs or beside a profile", async () => {
      const [ada, { keys }] = [await createTable(here), await newGroup([here])];
      const phone = device(here);
      const made = await phone("POST api/profiles", {
        seats: [seatOf(ada)],
        groups: [{ key: keys.organiserKey }],
      });
      const { code } = (await phone("POST api/profile/code")).body;
      const { key } = (await phone("POST api/profile/recovery")).body;
      await device(here)("POST api/profile/devices", { code: key });
      const stored = postgres
        ? JSON.stringify(await runSql(database, "select * from box_profiles, box_profile_keys"))
        : readFileSync(database, "latin1") + readFileSync(`${database}-wal`, "latin1");
      expect(stored).toContain((await phone.view()).id);
      for (const secret of [made.body.key, code, key, ada.token, keys.organiserKey])
        expect(stored + servers[0].output()).not.toContain(secret);
    });
  },
);

test("the cookie counts only for the site's own pages, and fits how the site is reached", async () => {
  const { url } = await serverForTest({ args: ["--public-url", "https://box.example.org/box/"] });
  const home = device(url, { host: "192.168.1.5:8080", origin: "http://192.168.1.5:8080" });
  const plain = (await home("POST api/profiles")).cookie;
  expect(plain).toMatch(
    /^box-profile-8080=\w+; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/,
  );
  expect((await home("GET api/profile")).cookie).toBe(plain);
  expect(await home("POST api/profiles")).toMatchObject({ status: 200, body: { key: null } });
  const proxied = await device(url, { host: "box.example.org" })("POST api/profiles");
  expect(proxied.cookie).toContain("Path=/box/; HttpOnly; Secure");

  const ada = await createTable(url);
  const lookUp = `GET api/tables/${ada.table.code}`;
  await home("PATCH api/profile", { seats: [seatOf(ada)] });
  expect((await home(lookUp)).status).toBe(200);
  for (const origin of ["http://192.168.1.5:9000", "https://example.org", "null"]) {
    for (const route of ["POST api/profiles", "DELETE api/profile", "POST api/profile/devices"])
      expect(await home(route, undefined, { origin })).toMatchObject({
        status: 403,
        cookie: undefined,
      });
    expect((await home(lookUp, undefined, { origin })).status).toBe(204);
    await expect(device(url, { ...home.headers, origin }).visit(ada.table.code)).rejects.toThrow(
      "403",
    );
  }
  const picture = device(url, { cookie: home.headers.cookie, "sec-fetch-site": "same-site" });
  expect((await picture("GET api/profile")).status).toBe(403);
});

test("bad input, guessing and too many devices are refused", async () => {
  const { url } = await serverForTest({
    args: ["--trust-proxy", "127.0.0.1", "--max-per-address", "2"],
  });
  const phone = await withProfile(url);
  for (const body of ["{", "null", { seats: 1 }, { groups: [{}] }, { name: "a\0" }])
    expect((await phone("POST api/profiles", body)).body.code).toBe("bad-request");
  expect((await phone("PATCH api/profile", " ".repeat(70_000))).body.code).toBe("too-large");
  await withProfile(url);
  expect((await device(url)("POST api/profiles")).status).toBe(429);

  const from = async (address: number, code: string) =>
    (
      await device(url, { "x-forwarded-for": `192.0.2.${address}` })("POST api/profile/devices", {
        code,
      })
    ).status;
  const { each, all, sure } = CODE_TRIES_A_MINUTE;
  for (let address = 0; address < all / each; address++) {
    const statuses = await Promise.all(
      Array.from({ length: each + 1 }, () => from(address, "2222222222")),
    );
    expect(statuses.filter((status) => status === 404)).toHaveLength(each);
  }
  // Guessing has slowed to a few tries from each address, which is enough for someone with a code.
  for (let tries = 0; tries < sure; tries++) expect(await from(99, "2222222222")).toBe(404);
  expect(await from(99, "2222222222")).toBe(429);
  expect(await from(100, (await phone("POST api/profile/code")).body.code)).toBe(201);
  const { key } = (await phone("POST api/profile/recovery")).body;
  for (let devices = 2; devices < PROFILE_LIMITS.devices; devices++)
    expect(await from(100, key)).toBe(201);
  expect(await from(100, key)).toBe(409);
});

test("a profile lists every table at which it has a seat", async () => {
  const { url } = await serverForTest();
  const phone = await withProfile(url);
  const open = () => createTable(url).then((host) => host.close().then(() => seatOf(host)));
  const seats = await Promise.all(Array.from({ length: PROFILE_LIMITS.seats }, open));
  for (const some of [seats, [await open()]]) await phone("PATCH api/profile", { seats: some });
  expect((await phone.view()).seats).toHaveLength(PROFILE_LIMITS.seats + 1);
});

test("merging again and again cannot grow a profile without end", async () => {
  const { url } = await serverForTest({ args: ["--trust-proxy", "127.0.0.1"] });
  let known = await withProfile(url);
  await known("POST api/profile/recovery");
  let answer = { status: 200 };
  for (let merges = 0; answer.status === 200 && merges <= MOST_MERGES; merges++) {
    const next = device(url, { "x-forwarded-for": `192.0.2.${merges}` });
    await next("POST api/profiles");
    const { body } = await next("POST api/profile/code");
    answer = await known("POST api/profile/devices", body, {
      "x-forwarded-for": `192.0.2.${merges}`,
    });
    await next(`DELETE api/profile/devices/${(await next.view()).devices[0].id}`);
    known = next;
  }
  expect(answer.status).toBe(409);
});

test("a server with an invitation gives its guests profiles, which expire when unused", async () => {
  const invitationKey = newToken();
  const options = {
    env: { INVITATION: invitationKey },
    database: join(scratchFolder(), "tables.db"),
  };
  const { url, port, stop } = await serverForTest(options);
  const invited = device(url, { "invitation-key": invitationKey });
  const { memberKey } = (await invited("POST api/groups", { name: "The Crown" })).body;
  const guest = await joinTable(url, (await createTable(url, { invitationKey })).table.code);
  const seats = [seatOf(guest)];
  expect((await device(url)("POST api/profiles", { seats })).body.code).toBe("not-invited");
  await guest.must({ type: "sit", name: "Ben" });
  const [seated, member] = [
    await withProfile(url, { seats }),
    await withProfile(url, { groups: [{ key: memberKey }] }),
  ];
  expect((await invited("POST api/profiles")).status).toBe(201);

  const { id } = await member.view();
  await stop();
  const file = new Database(options.database);
  file.prepare("update box_profiles set used = 0 where id = ?").run(id);
  file.close();
  await serverForTest({ ...options, port });
  // Any use would keep the profile, so the sweep is watched in the file.
  const watched = new Database(options.database, { timeout: 5000 });
  const stored = () => watched.prepare("select id from box_profiles where id = ?").all(id);
  await expect.poll(stored).toEqual([]);
  watched.close();
  expect((await member.view()).code).toBe("no-profile");
  expect((await member("GET api/profile/status")).body).toEqual({ view: null, isSignedOut: false });
  expect((await seated.view()).seats).toHaveLength(1);
});
