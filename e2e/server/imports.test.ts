// An import is whole or absent, and a file that is sent with status 200 is good.
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import Database from "libsql";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { ARCHIVE_END, ARCHIVE_START } from "../../src/group/archive.js";
import { digestOf } from "../../src/record/digest.js";
import { ROOT, scratchFolder } from "../../test-support/command.js";
import { clientsFor, groupClient } from "../../test-support/group-client.js";
import { hasPostgres, type Postgres, runSql, startPostgres } from "../../test-support/postgres.js";
import { startServer } from "../support/server.js";

const SAMPLE = readFileSync(join(ROOT, "fixtures/formats/group-export-v1.json"), "utf8");
const PATIENCE = { timeout: 20_000, interval: 50 };
const line = (type: string) =>
  JSON.stringify({ type, at: "2026-01-01T00:00:00Z", role: "organiser", name: "Office" });
/** Enough of a file for some of it to be stored. */
const BEGINNING = `${ARCHIVE_START}${line("founded")}${`,${line("named")}`.repeat(1200)}${" ".repeat(200_000)}`;

const folder = scratchFolder();
let files = 0;
let postgres: Postgres | undefined;

const DATABASES = {
  SQLite: {
    fresh: async () => join(folder, `${++files}.db`),
    async sql(place: string, text: string) {
      const statement = new Database(place, { timeout: 5000 }).prepare(text);
      return statement.reader ? statement.all() : statement.run();
    },
  },
  ...(hasPostgres() && { PostgreSQL: { fresh: () => postgres.newDatabase(), sql: runSql } }),
};

beforeAll(async () => {
  if (hasPostgres()) postgres = await startPostgres();
});
afterAll(() => {
  postgres?.remove();
  rmSync(folder, { recursive: true });
});

async function serve(database: string, ...args: string[]) {
  const server = await startServer({ database, args });
  onTestFinished(async () => void (await server.kill("SIGKILL")));
  const anyone = groupClient([server.url]);
  return { ...server, anyone, send: (file: string) => anyone("POST api/groups/import", file) };
}

describe.each(Object.entries(DATABASES))("%s", (name, { fresh, sql }) => {
  const count = async (database: string, table = "box_group_entries") =>
    Number((await sql(database, `select count(*) as n from ${table}`))[0].n);

  async function begin(url: string, database: string) {
    const sending = request(`${url}api/groups/import`, { method: "POST" }).on("error", () => {});
    const status = new Promise((resolve) =>
      sending.on("response", (got) => resolve(got.statusCode)),
    );
    sending.write(BEGINNING);
    await vi.waitFor(async () => expect(await count(database)).toBe(1201), PATIENCE);
    return { sending, status };
  }

  test("nothing stays after a bad entry, a hang-up, a stop or a kill", async () => {
    const database = await fresh();
    const isEmpty = () =>
      vi.waitFor(async () => expect(await count(database, "box_groups")).toBe(0), PATIENCE);
    let server = await serve(database);
    expect((await server.send(BEGINNING + ",{}".repeat(1e6))).body).toMatchObject({ entry: 1202 });
    expect(await count(database)).toBe(0);

    const { sending } = await begin(server.url, database);
    expect((await server.send(SAMPLE)).body.code).toBe("import-under-way");
    sending.destroy();
    await isEmpty();

    await begin(server.url, database);
    await server.stop();
    expect(await count(database)).toBe(0);

    server = await serve(database);
    await begin(server.url, database);
    await server.kill("SIGKILL");
    if (name === "PostgreSQL") await sql(database, "update box_groups set used = used - 301000");
    await serve(database);
    await isEmpty();
  }, 60_000);

  test("an import under way is not counted, nor swept by another process", async () => {
    const database = await fresh();
    const server = await serve(database, "--max-groups", "2");
    const { sending, status } = await begin(server.url, database);
    const other = name === "PostgreSQL" ? await serve(database, "--max-groups", "2") : server;
    const found = () => other.anyone("POST api/groups", { name: "Pub" });
    expect((await (other === server ? found() : other.send(SAMPLE))).status).toBe(201);
    expect((await found()).status).toBe(201);
    sending.end(ARCHIVE_END);
    expect(await status).toBe(409);
    expect(await count(database, "box_groups")).toBe(2);
  }, 60_000);

  test("an import that fills the database leaves all of its room", async () => {
    const database = await fresh();
    const server = await serve(database, "--max-database-mb", "1");
    const sending = request(`${server.url}api/groups/import`, { method: "POST" });
    sending.write(BEGINNING);
    sending.end(`,${line("named")}`.repeat(20_000) + ARCHIVE_END);
    const [answer] = await once(sending, "response");
    expect(await json(answer)).toMatchObject({ code: "server-full" });
    expect([await count(database), await count(database, "box_groups")]).toEqual([0, 0]);
    expect((await server.send(SAMPLE)).status).toBe(201);
  }, 60_000);

  test("an import leaves as much room as it takes", async () => {
    const server = await serve(await fresh(), "--max-database-mb", "4");
    const file = (entries: number) =>
      `${ARCHIVE_START}${line("founded")}${`,${line("named")}`.repeat(entries)}${ARCHIVE_END}`;
    const message = expect.stringContaining("room for others");
    expect((await server.send(file(11_000))).body).toMatchObject({ code: "server-full", message });
    expect((await server.send(file(5000))).status).toBe(201);
  }, 60_000);

  test("a damaged record does not keep later games from being judged", async () => {
    const database = await fresh();
    const server = await serve(database);
    const file = JSON.parse(SAMPLE);
    const game = file.entries.find(({ id }) => id === "on-screen");
    const { body: keys } = await server.send(
      JSON.stringify({ ...file, entries: [file.entries[0], game, { ...game, id: "next" }] }),
    );
    await sql(database, "update box_group_entries set record = '{' where position = 2");
    const { organiser } = clientsFor([server.url], keys);
    await vi.waitFor(async () => {
      expect((await organiser("GET api/group/results.csv")).text).toMatch(/^2,.*,true\r?$/m);
    }, PATIENCE);
    expect(server.output()).toContain("is damaged: entry 2 ");
  }, 60_000);

  test("damage is named, and refuses only the files that need the damaged part", async () => {
    const database = await fresh();
    const server = await serve(database, "--max-new-groups", "100");
    const ROUTES = ["export.json", "results.csv", "challenges.csv", "results/1"];
    const last = JSON.parse(SAMPLE).entries.length;
    // Entry 5 has the record of the first result.
    for (const [cells, entry, statuses] of [
      ["record = '{'", 5, [410, 200, 200, 410]],
      [`record = '{"a":1}'`, 5, [410, 200, 200, 410]],
      ["record = null", 5, [410, 200, 200, 410]],
      ...(name === "SQLite" ? [["record = cast(x'22ff22' as text)", 5, [410, 200, 200, 410]]] : []),
      [`summary = '{"seats":[{}]}'`, 5, [200, 410, 410]],
      ["event = '{'", 5, [410, 410, 410, 410]],
      [`event = '{"type":"named"}'`, 2, [410, 410, 410]],
      [null, 5, [410, 410, 410, 410]],
      [null, last, [410, 410, 410, 410]],
    ]) {
      const { body: keys } = await server.send(SAMPLE);
      const own = `organiser = '${digestOf(keys.organiserKey)}'`;
      const [{ id }] = await sql(database, `select id from box_groups where ${own}`);
      const harm = cells
        ? `update box_group_entries set ${cells}`
        : "delete from box_group_entries";
      await sql(database, `${harm} where group_id = '${id}' and position = ${entry}`);
      const { organiser } = clientsFor([server.url], keys);
      for (const [index, status] of statuses.entries()) {
        const body = { code: "damaged", entry, message: expect.stringContaining(id) };
        expect(
          await organiser(`GET api/group/${ROUTES[index]}`),
          `${cells} ${index}`,
        ).toMatchObject(status === 200 ? { status } : { status, body });
      }
    }
  }, 60_000);
});
