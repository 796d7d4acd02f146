import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { openStore } from "../../src/server/store/open.js";
import { checkProof } from "../../src/table/proof.js";
import { matchRecord } from "../../src/table/state.js";
import { scratchFolder } from "../../test-support/command.js";
import { hasPostgres, type Postgres, runSql, startPostgres } from "../../test-support/postgres.js";
import {
  firstMove,
  joinTable,
  LONG_MATCH,
  playOn,
  seatPlayers,
  startMatch,
  type TableClient,
} from "../../test-support/table-client.js";
import { startWifi } from "../../test-support/wifi.js";
import { serverForTest } from "../support/server-for-test.js";

const POSTGRES = hasPostgres() ? ["PostgreSQL"] : [];
let postgres: Postgres;
beforeAll(async () => {
  if (POSTGRES.length > 0) postgres = await startPostgres();
});
afterAll(() => postgres?.remove());

function serve(database: string, pause = 0) {
  return serverForTest({ database, args: ["--computer-pause", String(pause)] });
}

async function inPlay(sites: string[], settings = {}) {
  const players = await seatPlayers(sites, { rules: LONG_MATCH, ...settings });
  await startMatch(players);
  return players;
}

const rejoin = (site: string, { table, token }: TableClient) => joinTable(site, table.code, token);

describe.each(["SQLite", ...POSTGRES])("on %s", (kind) => {
  const newDatabase = async () =>
    kind === "SQLite" ? join(scratchFolder(), "tables.db") : postgres.newDatabase();

  test("nothing that was acknowledged or shown is lost to kill -9, over and over", async () => {
    const database = await newDatabase();
    let server = await serve(database);
    const tables = await Promise.all([1, 2, 3, 4].map(() => inPlay([server.url, server.url])));
    let clients = tables.flat();
    for (const steps of [3, 17, 8, 29, 12]) {
      const goal = clients[0].table.position + steps;
      const playing = Promise.allSettled(clients.map((client) => playOn(client)));
      await clients[0].reach(goal);
      await server.kill("SIGKILL");
      await playing;

      server = await serve(database);
      const before = clients;
      clients = await Promise.all(before.map((client) => rejoin(server.url, client)));
      for (const [index, { match, member, heard }] of before.entries()) {
        const after = clients[index];
        const acknowledged = heard.findLast(({ type }) => type === "done").position;
        expect(after.member).toBe(member);
        expect(after.table.position).toBeGreaterThanOrEqual(acknowledged);
        expect(after.match.actions.slice(0, match.actions.length)).toEqual(match.actions);
      }
    }
    await clients[0].must({ type: "stop" });
    expect(checkProof(matchRecord(clients[0].match)).value.contributors).toEqual([0, 1]);
  });

  test("SIGTERM closes cleanly, and the next process takes up the timer", async () => {
    const database = await newDatabase();
    const server = await serve(database);
    const [ada, ben] = await inPlay([server.url, server.url], { turnSeconds: 2 });
    expect(await server.kill("SIGTERM")).toBe(0);
    expect([await ada.closed, await ben.closed]).toEqual([1012, 1012]);
    expect(server.output()).not.toMatch(/error|"level"/i);

    const again = await rejoin((await serve(database)).url, ben);
    await again.until(() => again.isToAct);
    expect(again.match.cover).toBe("timer");
  });

  test("a damaged table is refused as damaged, and the log names it", async () => {
    const database = await newDatabase();
    const store = await openStore(database);
    await store.create("BROKEN", { position: 2, time: Date.now(), event: { type: "sealed" } });
    await store.close();
    const server = await serve(database);
    await expect(joinTable(server.url, "BROKEN")).rejects.toThrow("damaged");
    await expect.poll(server.output).toContain("table BROKEN is damaged");
  });

  test("a table that has been idle for too long is gone", async () => {
    const database = await newDatabase();
    const store = await openStore(database);
    const event = { type: "opened", name: "Ada", rules: {}, turnSeconds: 60 };
    for (const days of [6, 8]) {
      await store.create(`DAYS${days}`, { position: 1, time: Date.now() - days * 864e5, event });
    }
    for (const days of [89, 91]) {
      await store.create(
        `WAIT${days}`,
        { position: 1, time: Date.now() - days * 864e5, event },
        true,
      );
    }
    await store.close();
    const { url } = await serve(database);
    await vi.waitFor(() => expect(joinTable(url, "DAYS8")).rejects.toThrow("expired"), 10_000);
    expect((await joinTable(url, "DAYS6")).table.code).toBe("DAYS6");
    await expect(joinTable(url, "WAIT91")).rejects.toThrow("expired");
    expect((await joinTable(url, "WAIT89")).table.code).toBe("WAIT89");
  });
});

describe.each(POSTGRES)("one process on %s", () => {
  test("stops on SIGTERM while the database is silent", async () => {
    const place = new URL(await postgres.newDatabase());
    const network = await startWifi(Number(place.port));
    place.port = String(network.port);
    const server = await serve(place.href);
    network.fail();
    expect(await server.kill("SIGTERM")).toBe(0);
    network.close();
  });

  test("is not healthy without its listener, though it can write", async () => {
    const database = await postgres.newDatabase("deaf");
    const server = await serve(database);
    const health = async () => (await fetch(`${server.url}healthz`)).status;
    expect(await health()).toBe(200);
    await runSql(
      database.replace("deaf", "postgres"),
      `alter database deaf allow_connections false;
       commit;
       select pg_terminate_backend(pid) from pg_stat_activity where datname = 'deaf' and query ~ '^listen|pg_notify'`,
    );
    await vi.waitFor(async () => expect(await health()).toBe(503), 5000);
    await vi.waitFor(
      () => expect(server.output()).toMatch(/listens.*not currently accepting/),
      5000,
    );
  });
});

describe.each(POSTGRES)("two processes on %s", () => {
  async function twoProcesses(pause = 0) {
    const database = await postgres.newDatabase();
    const servers = await Promise.all([serve(database, pause), serve(database, pause)]);
    return { database, servers, sites: servers.map(({ url }) => url) };
  }

  test("take actions for one table at once, and exactly one of each pair counts", async () => {
    const { sites } = await twoProcesses();
    const [ada, ben] = await inPlay(sites);
    const seats = [
      [ada, await rejoin(sites[1], ada)],
      [ben, await rejoin(sites[0], ben)],
    ];
    const everyone = seats.flat();
    for (let step = 1; step <= 60; step++) {
      const request = { ...firstMove(ada.match), at: ada.table.position };
      const replies = await Promise.all(seats[ada.match.game.seat].map((tab) => tab.send(request)));
      expect(replies.map(({ code }) => code ?? "done").sort()).toEqual(["done", "stale"]);
      await Promise.all(everyone.map((client) => client.reach(request.at + 1)));
      expect(ada.match.actions).toHaveLength(step);
    }
    for (const client of everyone) expect(client.table).toEqual(ada.table);
  });

  test("share presence and reactions, and one takes over the other's computer turn", async () => {
    const { servers, sites } = await twoProcesses(150);
    const players = await seatPlayers(sites, { rules: LONG_MATCH });
    const [ada, ben] = players;
    await ada.must({ type: "add-computer", level: "greedy" });
    await startMatch(players);
    await ben.until(() => ben.presence.connected.length === 2);
    await ada.send({ type: "react", reaction: "hello" });
    await ben.until(() => ben.heard.some(({ type }) => type === "reaction"));

    const hasReachedComputer = ({ match }) => match.game.seat === 2 || match.game.round > 0;
    await Promise.all(players.map((player) => playOn(player, () => hasReachedComputer(player))));
    await servers[0].kill("SIGKILL");
    await ben.until(() => ben.match.game.round === 1 && ben.presence.connected.length === 1);
    const again = await rejoin(sites[1], ada);
    expect(again.isToAct).toBe(true);
  });

  test("catch up on what happened while they were not listening", async () => {
    const { database, sites } = await twoProcesses();
    const [ada, ben] = await inPlay(sites);
    await runSql(database, "alter table box_entries disable trigger box_announce");
    const { position } = await ada.must(firstMove(ada.match));
    await sleep(100);
    expect(ben.table.position).toBe(position - 1);
    await runSql(
      database,
      `select pg_terminate_backend(pid) from pg_stat_activity
       where datname = current_database() and pid <> pg_backend_pid()`,
    );
    await ben.reach(position);
    expect(ben.table).toEqual(ada.table);
  });

  test("refuse while the database is away, and play on when it is back", async () => {
    const { sites } = await twoProcesses();
    const players = await inPlay(sites);
    const [ada, ben] = players;
    await ada.must(firstMove(ada.match));
    const health = async () => (await fetch(`${sites[0]}healthz`)).status;

    postgres.crash();
    expect((await ada.ask(firstMove(ada.match))).code).toBe("unavailable");
    await expect(joinTable(sites[1], "OTHER")).rejects.toThrow("cannot reach its database");
    expect(await health()).toBe(503);
    expect(ada.match.actions).toHaveLength(1);

    postgres.start();
    await vi.waitFor(async () => expect(await health()).toBe(200), 20_000);
    await Promise.all(players.map((player) => playOn(player, () => player.match.game.round === 2)));
    expect(ben.table).toEqual(ada.table);
    await ada.until(() => ada.presence.connected.length === 2);
  });
});
