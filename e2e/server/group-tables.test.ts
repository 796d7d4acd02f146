import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { scratchFolder } from "../../test-support/command.js";
import { clientsFor, newGroup } from "../../test-support/group-client.js";
import { hasPostgres, type Postgres, runSql, startPostgres } from "../../test-support/postgres.js";
import {
  createTable,
  joinTable,
  playOn,
  seatPlayers,
  startMatch,
} from "../../test-support/table-client.js";
import { serverForTest } from "../support/server-for-test.js";

const POSTGRES = hasPostgres() ? ["PostgreSQL"] : [];
let postgres: Postgres;
beforeAll(async () => {
  if (POSTGRES.length > 0) postgres = await startPostgres();
});
afterAll(() => postgres?.remove());

async function groupOf(sites: string[], names: string[]) {
  const group = await newGroup(sites);
  await group.member("POST api/group/people", { names });
  return { ...group, id: (await group.member("GET api/group")).body.id };
}

async function playOut(players) {
  await Promise.all(players.map((player) => playOn(player)));
}

/** Waits until the group has just these results, oldest first, each as the people in its seats. */
function expectResults({ organiser }, expected) {
  return vi.waitFor(async () => {
    const { results } = (await organiser("GET api/group/results")).body;
    const seatings = results.map(({ changes }) =>
      changes.map(({ game }) => game.seats.map(({ person }) => person)),
    );
    expect(seatings.reverse()).toEqual(expected.map((people) => [people]));
  }, 15_000);
}

test("only the key of a member or the organiser opens a table for a group, and it goes no further", async () => {
  const { url } = await serverForTest();
  const [{ id, keys }, other] = [await groupOf([url], ["Ada"]), await newGroup([url])];
  const school = await newGroup([url], { name: "Year 2", isClass: true });
  for (const claim of [
    { group: id },
    { group: id, groupKey: other.keys.memberKey },
    { groupKey: keys.watchKey },
    { groupKey: school.keys.organiserKey },
    { groupKey: "" },
  ]) {
    await expect(createTable(url, claim)).rejects.toThrow("needs `groupKey`");
  }
  for (const groupKey of [keys.memberKey, keys.organiserKey]) {
    const { table, heard } = await createTable(url, { groupKey });
    expect(table).toMatchObject({ group: id, members: [{ name: "Ada", person: 1 }] });
    expect(JSON.stringify(heard)).not.toContain(groupKey);
  }
  expect((await createTable(url, { person: 1 })).table.members).toEqual([{ id: 1, name: "Ada" }]);
});

test("a seat keeps its person through a rename, a merge, a removal and an erasure", async () => {
  const { url } = await serverForTest();
  const group = await groupOf([url], ["Ada", "Ben", "Cy", "Cyril"]);
  const { organiser, keys } = group;
  const players = [await createTable(url, { groupKey: keys.memberKey, name: "Addy", person: 1 })];
  const sit = async (sitter) => {
    const client = await joinTable(url, players[0].table.code);
    const reply = await client.ask({ type: "sit", ...sitter });
    if (reply.type === "done") players.push(client);
    return reply.code;
  };
  for (const sitter of [{ name: "ben" }, { name: "Cy" }, { name: "Dee", person: 5 }])
    await sit(sitter);
  expect(await sit({ name: "Ada" })).toBe("name-taken");

  await startMatch(players);
  await organiser("PATCH api/group/people/1", { name: "Adele" });
  await organiser("DELETE api/group/people/2");
  await organiser("POST api/group/people/3/merge", { into: 4 });
  await organiser("POST api/group/people", { names: ["Addy", "Ben"] });
  await playOut(players);
  await expectResults(group, [[1, 2, 4, 7]]);

  await startMatch(players);
  expect((await organiser("POST api/group/people/7/erase")).status).toBe(204);
  await playOut(players);
  await expectResults(group, [
    [1, 2, 4, 7],
    [1, 2, 4, 7],
  ]);
  const { text } = await organiser("GET api/group/export.json");
  expect(text).not.toContain("Dee");
  expect(text).not.toContain(keys.memberKey);
});

test("a match that the group refuses is named in the log, and counts once that is put right", async () => {
  const database = join(scratchFolder(), "tables.db");
  const server = await serverForTest({ database });
  const { keys, organiser } = await groupOf([server.url], ["Ada", "Player 2"]);
  const players = await seatPlayers([server.url, server.url], { groupKey: keys.memberKey });
  await organiser("POST api/group/people/2/merge", { into: 1 });
  await startMatch(players);
  await playOut(players);
  await vi.waitFor(() => expect(server.output()).toContain("has not reached its group"), 5000);
  await organiser("POST api/group/people/2/restore");
  await server.kill("SIGKILL");
  await expectResults(clientsFor([(await serverForTest({ database })).url], keys), [[1, 2]]);
});

describe.each(POSTGRES)("with two processes on %s", () => {
  /** A match that has ended, while the database would store nothing for a group. */
  async function endedUnentered() {
    const database = await postgres.newDatabase();
    const servers = await Promise.all([1, 2].map(() => serverForTest({ database })));
    const { keys } = await groupOf([servers[0].url], ["Ada"]);
    const players = await seatPlayers([servers[0].url, servers[0].url], {
      groupKey: keys.memberKey,
    });
    const guard = "check (event not like '%entered%') not valid";
    await runSql(database, `alter table box_group_entries add constraint held ${guard}`);
    await startMatch(players);
    await playOut(players);
    await Promise.all(players.map((player) => player.close()));
    await vi.waitFor(() => expect(servers[0].output()).toContain("held"), 5000);
    const release = () => runSql(database, "alter table box_group_entries drop constraint held");
    return { database, servers, release, group: clientsFor([servers[1].url], keys) };
  }

  test("one enters the match that the other ended before it was killed", async () => {
    const { servers, release, group } = await endedUnentered();
    await servers[0].kill("SIGKILL");
    await release();
    await expectResults(group, [[1, 2]]);
  });

  test("a match that no device reported to an earlier release counts after the upgrade", async () => {
    const { database, servers, release, group } = await endedUnentered();
    await Promise.all(servers.map((server) => server.stop()));
    await release();
    await runSql(
      database,
      `do $$ declare later text; begin
        for later in select tablename from pg_tables where tablename ~ '^box_'
          and tablename !~ '^box_(tables|entries|groups|group_entries|old_groups|migrations.*)$'
        loop execute format('drop table %I cascade', later); end loop;
        delete from box_migrations where name >= '005';
      end $$`,
    );
    await expectResults(clientsFor([(await serverForTest({ database })).url], group.keys), [
      [1, 2],
    ]);
  });

  test("a match is entered once after an outage, though both try", async () => {
    const { database, release, group } = await endedUnentered();
    postgres.crash();
    postgres.start();
    await release();
    await vi.waitFor(
      async () => expect(await runSql(database, "select * from box_endings")).toEqual([]),
      15_000,
    );
    await expectResults(group, [[1, 2]]);
  });
});
