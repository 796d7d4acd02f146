// Looking after a server's database: its limit, its lock, and a host's commands.
import { copyFileSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT, scratchFolder, shutTheBox } from "../../test-support/command.js";
import {
  clientsFor,
  type GroupClient,
  groupClient,
  newGroup,
  realBoxGame,
} from "../../test-support/group-client.js";
import { hasPostgres, type Postgres, startPostgres } from "../../test-support/postgres.js";
import { createTable } from "../../test-support/table-client.js";
import { serverForTest } from "../support/server-for-test.js";

const POSTGRES = hasPostgres() ? ["PostgreSQL"] : [];
const folder = scratchFolder();
let files = 0;
let postgres: Postgres;
beforeAll(async () => {
  if (POSTGRES.length > 0) postgres = await startPostgres();
});
afterAll(() => {
  postgres?.remove();
  rmSync(folder, { recursive: true });
});

const newFile = () => join(folder, `${++files}.db`);
const RECORD = realBoxGame(Object.fromEntries([..."ABCDEFGH"].map((name, i) => [name, i + 1])));
const enter = (client: GroupClient) =>
  client("POST api/group/results", {
    id: crypto.randomUUID(),
    playedAt: "2026-03-08T19:30:00Z",
    record: RECORD,
  });

describe.each(["SQLite", ...POSTGRES])("on %s", (kind) => {
  const newDatabase = async () => (kind === "SQLite" ? newFile() : postgres.newDatabase());

  test("a full database is read, exported and deleted from, which makes room", async () => {
    const args = ["--max-database-mb", "1"];
    const { url } = await serverForTest({ database: await newDatabase(), args });
    const [large, small] = [await newGroup([url]), await newGroup([url])];
    let refused: object | undefined;
    for (let round = 0; !refused && round < 60; round++) {
      const answers = await Promise.all(Array.from({ length: 40 }, () => enter(large.member)));
      refused = answers.find(({ status }) => status >= 400);
    }
    const message = expect.stringContaining("--max-database-mb");
    expect(refused).toMatchObject({ status: 409, body: { code: "server-full", message } });
    const exported = await large.organiser("GET api/group/export.json");
    expect(exported.status).toBe(200);
    const stranger = groupClient([url]);
    expect((await stranger("POST api/groups/import", exported.text)).body.code).toBe("server-full");
    // The last results may have left room for something as small as a table.
    const fill = async () => {
      for (let tables = 0; tables < 50; tables++) await createTable(url);
    };
    await expect(fill()).rejects.toThrow("--max-database-mb");

    expect((await large.organiser("DELETE api/group")).status).toBe(204);
    expect((await enter(small.member)).status).toBeLessThan(300);
  });

  test("the running server follows what a host does to a group", async () => {
    const database = await newDatabase();
    const { url } = await serverForTest({ database });
    const groups = (args: string[], input = "") =>
      shutTheBox(["groups", ...args, "--database", database], { input });
    const old = await newGroup([url]);
    await old.organiser("PATCH api/group", { name: "The Crown" });
    const listed = JSON.parse(groups(["list", "--json"]).stdout).groups;
    const { id } = (await old.watch("GET api/group")).body;
    expect(listed).toMatchObject([{ id, name: "The Crown" }]);

    const { keys, organiser } = clientsFor(
      [url],
      JSON.parse(groups(["new-keys", id, "--json"]).stdout),
    );
    expect((await old.member("GET api/group")).status).toBe(401);
    expect((await organiser("GET api/group/keys")).body).toEqual(keys);

    expect(groups(["delete", id]).stderr).toMatch(/Delete The Crown .*nothing was deleted/);
    expect(groups(["delete", id], "y\n").status).toBe(0);
    expect((await organiser("GET api/group")).status).toBe(401);
    expect(groups(["delete", id, "--yes"]).stderr).toContain(`no group has the id ${id}`);
  });
});

test("reads are answered while writes wait for another program's lock", async () => {
  const database = newFile();
  const { url } = await serverForTest({ database });
  const { member } = await newGroup([url]);
  const other = new Database(database, { timeout: 5000 });
  other.exec("begin immediate");
  let written: number | undefined;
  void enter(member).then(({ status }) => (written = status));
  while (!written) expect((await member("GET api/group")).status).toBe(200);
  other.exec("rollback");
  expect(written).toBe(503);
  expect((await enter(member)).status).toBeLessThan(300);
});

test("a backup of a running server is private and whole, and replaces only a backup", async () => {
  const [database, copy, notes] = [newFile(), newFile(), newFile()];
  const { keys, member } = await newGroup([(await serverForTest({ database })).url]);
  const backUp = (to: string, from = database) => shutTheBox(["backup", to, "--database", from]);
  backUp(copy);
  await enter(member);
  expect(backUp(copy).status).toBe(0);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  const restored = clientsFor([(await serverForTest({ database: copy })).url], keys);
  expect((await restored.watch("GET api/group")).body.results).toBe(1);

  writeFileSync(notes, "mine");
  expect(backUp(notes).stderr).toContain("left as it is");
  expect(backUp(database, copy).stderr).toContain("in use");
  expect(backUp(copy, "postgres://localhost/box").stderr).toContain("pg_dump");
  const missing = newFile();
  expect(backUp(copy, missing).stderr).toContain("no such file");
  expect(existsSync(missing)).toBe(false);
});

test("only a server migrates, after it has made a copy", async () => {
  const [sample, database] = [join(ROOT, "fixtures/formats/tables-v3.sqlite"), newFile()];
  copyFileSync(sample, database);
  const list = (place: string) => shutTheBox(["groups", "list", "--database", place]).stdout;
  expect(list(database)).toContain("The Crown & Anchor");
  expect(readFileSync(database).equals(readFileSync(sample))).toBe(true);

  const copy = `${database}.v3.backup`;
  expect((await serverForTest({ database })).output()).toContain(`copied to ${copy}`);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  expect(new Database(copy).prepare("select name from box_migrations").all()).toHaveLength(3);
});

test("a system that has no SQLite driver is told the way out", () => {
  const pretend = "data:text/javascript,Object.defineProperty(process,'arch',{value:'mips'})";
  const env = { ...process.env, NODE_OPTIONS: `--import=${pretend}` };
  const { status, stderr } = shutTheBox(["serve", "--port", "0", "--database", newFile()], { env });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/no binary .* mips.*PostgreSQL/)]);
});
