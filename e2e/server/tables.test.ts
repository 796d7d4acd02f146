import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { checkProof } from "../../src/table/proof.js";
import { matchRecord } from "../../src/table/state.js";
import { ROOT, scratchFolder } from "../../test-support/command.js";
import {
  createTable,
  firstMove,
  joinTable,
  LONG_MATCH,
  playOn,
  seatPlayers,
  socketUrl,
  startMatch,
} from "../../test-support/table-client.js";
import { startServer, type TestServer } from "../support/server.js";

const database = join(scratchFolder(), "tables.db");
let server: TestServer;
beforeAll(async () => {
  const args = ["--computer-pause", "0", "--away-after", "2", "--log-level", "info"];
  server = await startServer({ database, args });
});
afterAll(() => server.stop());

async function pairInPlay(settings = {}) {
  const players = await seatPlayers([server.url, server.url], { rules: LONG_MATCH, ...settings });
  await startMatch(players);
  return players;
}

test("people and computers of every level play a match that a watcher can check", async () => {
  const players = await seatPlayers([server.url, server.url], { rules: { shutWins: false } });
  const [ada, ben] = players;
  for (const level of ["random", "casual", "greedy", "perfect"]) {
    await ada.must({ type: "add-computer", level });
  }
  const watcher = await joinTable(server.url, ada.table.code.toLowerCase());
  await startMatch(players);
  await ben.send({ type: "react", reaction: "luck" });
  await Promise.all([ada, ben, watcher].map((client) => playOn(client)));

  expect(watcher.table).toEqual((await joinTable(server.url, ada.table.code)).table);
  expect(watcher.match.game.roundScores).not.toContain(null);
  expect(checkProof(matchRecord(watcher.match)).value.contributors).toEqual([0, 1]);
  expect(watcher.heard).toContainEqual({ type: "reaction", member: 2, reaction: "luck" });
  expect((await watcher.send({ type: "react", reaction: "luck" })).code).toBe("not-seated");

  const beforeTheEnd = watcher.heard.filter(({ position }) => position !== ada.table.position);
  expect(JSON.stringify(beforeTheEnd)).not.toContain(ada.match.seed);
  const messages = JSON.stringify([ada.heard, ben.heard, watcher.heard]);
  const stored = readFileSync(database, "latin1") + readFileSync(`${database}-wal`, "latin1");
  for (const { token } of players) {
    expect((messages + server.output() + stored).includes(token)).toBe(false);
  }
});

test("a repeat has no second effect, and a refusal comes with the table as it stands", async () => {
  const [ada, ben] = await pairInPlay();
  const roll = { type: "roll", dice: 2, at: ada.table.position };
  const replies = await Promise.all([ada.send(roll), ada.send(roll)]);
  expect(replies).toMatchObject([{ type: "done" }, { type: "refused", code: "stale" }]);
  expect(ada.heard.at(-2)).toMatchObject({ type: "table", table: { position: roll.at + 1 } });

  await ben.reach(roll.at + 1);
  expect((await ben.ask(firstMove(ben.match))).message).toBe("it is not your turn");
  expect((await ada.ask({ type: "shut", tiles: [13] })).message).toMatch("there is no tile 13");
  expect(ada.match.actions).toHaveLength(1);
});

test("a new connection comes back to the same seat and pick", async () => {
  const [ada, ben] = await pairInPlay();
  await ada.must({ type: "roll", dice: 2 });
  await ada.must({ type: "pick", tiles: [1] });
  await ada.close();
  await ben.until(() => ben.presence.connected.join() === "2");
  const again = await joinTable(server.url, ada.table.code, ada.token);
  expect([again.member, again.match.picked]).toEqual([1, [1]]);
  await ben.until(() => ben.presence.connected.join() === "1,2");
});

test("a computer stands in and the host changes, until the player is back", async () => {
  const [ada, ben] = await pairInPlay({ turnSeconds: 3600 });
  await ada.close();
  await ben.until(() => ben.isToAct && ben.table.host === ben.member);
  expect(ben.match.cover).toBe("stand-in");

  const again = await joinTable(server.url, ada.table.code, ada.token);
  await playOn(ben, () => ben.match.game.round === 1);
  await again.until(() => again.isToAct);
  await again.must(firstMove(again.match));
  expect(again.match.cover).toBeNull();
});

test("the timer finishes the turn of someone who is there but does nothing", async () => {
  const [, ben] = await pairInPlay({ turnSeconds: 1 });
  await ben.until(() => ben.isToAct);
  expect(ben.match.cover).toBe("timer");
});

test("a seat moves to another device, and the old one watches", async () => {
  const ada = await createTable(server.url);
  await ada.must({ type: "offer-seat", code: "CDFG2346" });
  const tablet = await joinTable(server.url, ada.table.code);
  await tablet.must({ type: "claim-seat", code: "CDFG2346" });
  await ada.until(() => ada.member === null);
  expect(tablet.member).toBe(1);
  expect(tablet.presence).toMatchObject({ connected: [1], watchers: 1 });
});

test("the client in the protocol's page plays a match", async () => {
  const page = readFileSync(join(ROOT, "docs/protocol.md"), "utf8");
  const [, client] = /```javascript\n(.*?)```/s.exec(page);
  const args = ["--input-type=module", "--eval", client, "client.mjs", socketUrl(server.url)];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: ROOT });
  expect(stdout).toMatch(/^Totals: \d+ and \d+\n$/);
});
