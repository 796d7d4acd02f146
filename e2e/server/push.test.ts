import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PUSH_PATH } from "../../src/profile/push.js";
import { scratchFolder } from "../../test-support/command.js";
import { hasPostgres, type Postgres, startPostgres } from "../../test-support/postgres.js";
import { startPushService } from "../../test-support/push-service.js";
import {
  createTable,
  firstMove,
  joinTable,
  playOn,
  seatPlayers,
  startMatch,
} from "../../test-support/table-client.js";
import { startServer } from "../support/server.js";

let postgres: Postgres | undefined;
// Starting it blocks this process, and so would stall the push services of tests under way.
beforeAll(async () => {
  if (hasPostgres()) postgres = await startPostgres();
});
afterAll(() => postgres?.remove());

/** A push service, and servers that may send to it. One that stops sends all that it was holding back. */
async function setUp({ onTestFinished }, database = join(scratchFolder(), "tables.db")) {
  const service = await startPushService();
  onTestFinished(service.close);
  async function serve(args = ["--push-origin", service.origin]) {
    const server = await startServer({ database, args });
    onTestFinished(server.stop);
    return server;
  }
  async function http(url: string, route: string, key?: string, body?: object) {
    const [method, path] = route.split(" ");
    const headers = key ? { "Profile-Key": key } : {};
    const answer = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    return { status: answer.status, ...JSON.parse((await answer.text()) || "{}") };
  }
  /** Gives a seat a profile with these devices, and gives their keys. */
  async function subscribe(url: string, { table, token }, devices: string[], language = "en") {
    const seats = [{ code: table.code, token }];
    const keys = [(await http(url, "POST api/profiles", undefined, { seats })).key];
    while (keys.length < devices.length) {
      const { code } = await http(url, "POST api/profile/code", keys[0]);
      keys.push((await http(url, "POST api/profile/devices", undefined, { code })).key);
    }
    for (const [at, device] of devices.entries()) {
      const body = { ...service.subscription(device), language };
      expect((await http(url, `PUT ${PUSH_PATH}`, keys[at], body)).status).toBe(204);
    }
    return keys;
  }
  const heard = () => service.received.map(({ to, kind }) => `${to} ${kind}`);
  return { service, serve, http, subscribe, heard };
}

const hide = (client, hidden = true) =>
  client.socket.send(JSON.stringify({ type: "ping", hidden }));

describe.concurrent("notifications", () => {
  test("each wait is told once, in the player's language, also across a restart", async (t) => {
    const { service, serve, http, subscribe, heard } = await setUp(t);
    let server = await serve();
    let ada = await createTable(server.url, { rules: { shutWins: false } });
    const { code } = ada.table;
    await subscribe(server.url, ada, ["ada"], "de-AT");
    await ada.close();
    let ben = await joinTable(server.url, code);
    await ben.must({ type: "sit", name: "Ben" });
    await subscribe(server.url, ben, ["ben"]);
    const { publicKey } = await http(server.url, `GET ${PUSH_PATH}`);
    expect(await service.receive(1)).toMatchObject({
      code,
      title: "Der Tisch ist bereit",
      body: "Shut the Box mit Ben",
      authorization: expect.stringContaining(`k=${publicKey}`),
    });

    await server.stop();
    server = await serve();
    ben = await joinTable(server.url, code, ben.token);
    await server.stop();
    expect(heard()).toEqual(["ada ready"]);

    server = await serve();
    expect(await http(server.url, `GET ${PUSH_PATH}`)).toMatchObject({ publicKey });
    ada = await joinTable(server.url, code, ada.token);
    ben = await joinTable(server.url, code, ben.token);
    await startMatch([ada, ben]);
    hide(ben);
    await playOn(ada, () => !ada.isToAct);
    await ada.close();
    expect(await service.receive(2)).toMatchObject({ to: "ben", title: "It is your turn" });
    hide(ben, false);
    await playOn(ben);
    await ben.close();
    await server.stop();
    expect(heard()).toEqual(["ada ready", "ben turn", "ada over"]);
  });

  test("nobody is told who is looking, who reloads, or whom the server sends away", async (t) => {
    const { serve, subscribe, heard } = await setUp(t);
    const { url, stop } = await serve();
    const [ada, ben] = await seatPlayers([url, url]);
    await subscribe(url, ada, ["ada"]);
    await startMatch([ada, ben]);
    await ada.close();
    await ben.until(() => ben.presence.connected.length === 1);
    await joinTable(url, ada.table.code, ada.token);
    await stop();
    expect(heard()).toEqual([]);
  });

  test("a dead or signed-out device is dropped, and no answer holds up play or leads elsewhere", async (t) => {
    const { service, serve, http, subscribe, heard } = await setUp(t);
    const { url, stop, output } = await serve();
    const [ada, ben] = await seatPlayers([url, url]);
    const keys = await subscribe(url, ada, ["307", "410", "silent", "lost", "off"]);
    const lost = (await http(url, "GET api/profile", keys[3])).devices.find((it) => it.isThis);
    await http(url, `DELETE api/profile/devices/${lost.id}`, keys[0]);
    await http(url, `DELETE ${PUSH_PATH}`, keys[4]);
    hide(ada);
    await service.receive(3);
    await startMatch([ada, ben]);
    await ada.must(firstMove(ada.match));
    expect(output()).not.toContain("timeout");
    await service.receive(5);
    await pause(100);
    await ada.must({ type: "stop" });
    await stop();
    expect(new Set(service.received.map(({ to }) => to))).toEqual(
      new Set(["307", "410", "silent"]),
    );
    expect(heard()).toContain("307 over");
    expect(heard()).not.toContain("410 over");
    expect(output()).toContain(`was not sent to ${service.origin} (TimeoutError`);
    expect(output()).not.toContain("silent");
  });

  test("a push that fails is tried again, for that device alone and no sooner than is asked", async (t) => {
    const { service, serve, subscribe, heard } = await setUp(t);
    const { url, stop } = await serve();
    const [ada, ben] = await seatPlayers([url, url]);
    await subscribe(url, ada, ["201", "400", "429-201", "503-201", "cut-201"]);
    hide(ada);
    const { time, wait } = await service.receive(5);
    expect((await service.receive(6)).time - time).toBeGreaterThan(2500);
    expect(await service.receive(8)).toMatchObject({ wait, code: ben.table.code });
    await stop();
    expect(heard().slice(5).sort()).toEqual(["429-201 ready", "503-201 ready", "cut-201 ready"]);
  });

  test("after a crash those who were not told are told, though nobody comes back", async (t) => {
    const { service, serve, subscribe, heard } = await setUp(t);
    const { url, kill } = await serve();
    const tables = [];
    for (const name of ["waiting", "ended"]) {
      const players = await seatPlayers([url, url]);
      for (const [seat, player] of players.entries()) await subscribe(url, player, [name + seat]);
      await startMatch(players);
      tables.push(players);
    }
    const [[, sawNothing], [ada, ben]] = tables;
    await ben.close();
    await ada.until(() => ada.presence.connected.length === 1);
    await ada.must({ type: "stop" });
    // By the end of a later write, the server has noted that Ada saw the end.
    await subscribe(url, sawNothing, ["waiting1"]);
    await kill("SIGKILL");
    const { stop } = await serve();
    await service.receive(2);
    await stop();
    expect(heard().sort()).toEqual(["ended1 over", "waiting0 turn"]);
  });

  test("an origin that the host does not name is refused, and one named no more gets nothing", async (t) => {
    const { service, serve, http, subscribe, heard } = await setUp(t);
    const first = await serve();
    const [ada, ben] = await seatPlayers([first.url, first.url]);
    const [key] = await subscribe(first.url, ada, ["ada"]);
    const good = service.subscription("ada");
    const bad = { ...good, keys: { ...good.keys, p256dh: "B".repeat(87) } };
    expect((await http(first.url, `PUT ${PUSH_PATH}`, key, bad)).message).toContain("p256dh");
    expect((await http(first.url, `PUT ${PUSH_PATH}`, undefined, good)).status).toBe(401);
    await first.stop();

    const { url, stop } = await serve([]);
    expect((await http(url, `PUT ${PUSH_PATH}`, key, good)).message).toContain("--push-origin");
    await joinTable(url, ben.table.code, ben.token);
    await stop();
    expect(heard()).toEqual([]);
    await expect(serve(["--push-origin", "push.example.org"])).rejects.toThrow("must list origins");
  });

  test.runIf(hasPostgres())("two processes tell a player who leaves once", async (t) => {
    const { service, serve, subscribe, heard } = await setUp(t, await postgres.newDatabase());
    const servers = [await serve(), await serve()];
    const [ada, ben] = await seatPlayers(servers.map(({ url }) => url));
    await subscribe(servers[1].url, ada, ["ada"]);
    await subscribe(servers[0].url, ben, ["ben"]);
    await startMatch([ada, ben]);
    await ada.close();
    await service.receive(1);
    await Promise.all(servers.map(({ stop }) => stop()));
    expect(heard()).toEqual(["ada turn"]);
  });
});
