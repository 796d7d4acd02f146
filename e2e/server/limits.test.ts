import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import {
  createTable,
  firstMove,
  joinTable,
  LONG_MATCH,
  newToken,
  playOn,
  seatPlayers,
  startMatch,
  TableClient,
} from "../../test-support/table-client.js";
import { startServer, type TestServer } from "../support/server.js";
import { serverForTest } from "../support/server-for-test.js";

const TURNED_AWAY = 4000;

describe("a server with its usual limits", () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer({ args: ["--public-url", "https://box.example.org"] });
  });
  afterAll(() => server.stop());

  test("opens a socket only to its own pages", async () => {
    const outcome = (origin: string) =>
      once(new TableClient(server.url, undefined, { origin }).socket, "open").then(
        () => "open",
        (error) => error.message,
      );
    for (const origin of [new URL(server.url).origin, "https://box.example.org"]) {
      expect(await outcome(origin)).toBe("open");
    }
    for (const origin of ["https://other.example.org", "http://127.0.0.1:1", "null"]) {
      expect(await outcome(origin)).toMatch("403");
    }
  });

  test.each([
    [{ type: "join", table: "NOSUCH" }, "no-such-table"],
    [{ type: "join", table: "NOSUCH", protocol: 2 }, "wrong-protocol"],
    [{ type: "create", name: "Ada", token: "short" }, "bad-message"],
    [{ type: "create", name: "Ada", rules: { tiles: 13 } }, "illegal"],
  ])("turns away %j", async (greeting, code) => {
    const client = new TableClient(server.url);
    expect((await client.greet(greeting)).code).toBe(code);
    expect(await client.closed).toBe(TURNED_AWAY);
  });

  test("closes on a message that is too large", async () => {
    const client = await createTable(server.url);
    client.socket.send("x".repeat(4097));
    expect(await client.closed).toBe(1009);
  });

  test("tells a client that is too fast, and lets it go", async () => {
    const client = await createTable(server.url);
    for (let i = 0; i < 350; i++) client.socket.send('{"type":"ping"}');
    await client.closed;
    expect(client.heard.at(-1)).toMatchObject({ code: "too-fast" });
  });

  test("answers any message at all, and none of them disturbs a match", async () => {
    const players = await seatPlayers([server.url, server.url], { rules: LONG_MATCH });
    await startMatch(players);
    const [ada, ben] = players;
    const { position: at, code } = ada.table;
    const types = "create join react sit claim-seat set-up add-computer remove start stop commit";
    const fields = "at name rules level member code commitment contribution dice tiles __proto__";
    const nearMiss = fc.tuple(
      fc.constantFrom(...types.split(" "), "reveal", "roll", "pick", "shut", "take-back"),
      fc.dictionary(fc.constantFrom(...fields.split(" ")), fc.jsonValue({ maxDepth: 2 }), {
        maxKeys: 2,
      }),
    );
    const anything = fc.oneof(
      {
        arbitrary: nearMiss.map(([type, rest]) => JSON.stringify({ type, at, ...rest })),
        weight: 6,
      },
      fc.json({ maxDepth: 2 }),
      fc.string({ unit: "binary" }),
      fc.uint8Array(),
      fc.constant(`${"[".repeat(2000)}${"]".repeat(2000)}`),
    );
    const messages = fc.sample(anything, 1500);
    while (messages.length > 0) {
      const client = await joinTable(server.url, code, ben.token);
      const answers = () => client.heard.filter(({ type }) => /done|refused/.test(type)).length;
      const batch = messages.splice(0, 50);
      for (const message of batch) client.socket.send(message);
      await client.until(() => answers() === batch.length + 1);
      await client.close();
    }
    expect(ada.table.position).toBe(at);
    await ada.must(firstMove(ada.match));
    expect(server.output()).not.toContain('"level":');
  });

  test("drops a reader who has stopped reading, and the table plays on", async () => {
    const name = `A${"\u0301".repeat(499)}`;
    const players = await seatPlayers([server.url], { name, rules: LONG_MATCH });
    const [ada] = players;
    for (const letter of "BCDEFGH") {
      const player = await joinTable(server.url, ada.table.code);
      await player.must({ type: "sit", name: name.replace("A", letter) });
      players.push(player);
    }
    // Long names, shown for the table and two matches, make each refusal's snapshot large.
    await startMatch(players);
    await ada.must(firstMove(ada.match));
    await ada.must({ type: "stop" });
    await startMatch(players);
    const reader = await joinTable(server.url, ada.table.code);
    await ada.until(() => ada.presence.watchers === 1);
    reader.socket.pause();
    for (let sent = 0; sent < 500 && ada.presence.watchers > 0; sent++) {
      reader.socket.send('{"type":"start","at":1}');
      // Paced by the server, so that a stall there does not pile the requests up as too fast.
      await Promise.all([
        fetch(`${server.url}healthz`).then((reply) => reply.text()),
        sleep(sent < 150 ? 5 : 35),
      ]);
    }
    await vi.waitFor(() => expect(ada.presence.watchers).toBe(0), 5000);
    reader.socket.resume();
    expect(await reader.closed).toBe(1006);
    await playOn(ada, () => ada.match.game.seat === 1);
  });
});

test("the limits on tables, connections and guesses each have their refusal", async () => {
  const args = "--max-tables 3 --max-connections 3 --max-per-address 2 --trust-proxy 127.0.0.1";
  const server = await serverForTest({ args: args.split(" ") });
  const from = (last: number) =>
    new TableClient(server.url, undefined, { headers: { "x-forwarded-for": `192.0.2.${last}` } });
  const create = { type: "create", name: "Ada" };
  const answer = async (last: number, greeting: object) => {
    const client = from(last);
    const reply = await client.greet(greeting);
    await client.close();
    return reply.code ?? client.table.code;
  };

  const token = newToken();
  const table = await answer(1, { ...create, token });
  await answer(1, create);
  expect(await answer(1, create)).toBe("too-many-attempts");
  await answer(2, create);
  expect(await answer(3, create)).toBe("too-many-tables");

  const guess = { type: "join", table: "NOSUCH" };
  for (let i = 0; i < 120; i++) expect(await answer(4, guess)).toBe("no-such-table");
  expect(await answer(4, guess)).toBe("too-many-attempts");

  const join = { type: "join", table };
  expect(await answer(4, join)).toBe("too-many-attempts");
  expect(await answer(4, { ...join, token })).toBe(table);
  for (const last of [5, 5]) expect((await from(last).greet(join)).type).toBe("done");
  expect((await from(5).greet(join)).message).toMatch("2 from one address");
  expect((await from(6).greet(join)).type).toBe("done");
  expect((await from(7).greet(join)).message).toMatch("3 in all");
});
