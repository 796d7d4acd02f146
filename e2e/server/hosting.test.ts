// Runs the hosting manual's backups and proxy settings with the real programs.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BIN, ROOT, scratchFolder } from "../../test-support/command.js";
import { hasPostgres, startPostgres } from "../../test-support/postgres.js";
import { findProgram, freePort, hasProgram } from "../../test-support/programs.js";
import {
  joinTable,
  LONG_MATCH,
  playOn,
  seatPlayers,
  startMatch,
  TableClient,
} from "../../test-support/table-client.js";
import { serverForTest } from "../support/server-for-test.js";

const manual = readFileSync(join(ROOT, "docs/hosting.md"), "utf8");

function runSample(program, options) {
  const [line] = new RegExp(`^${program} .*`, "m").exec(manual);
  execFileSync("sh", ["-ec", line], options);
}

async function playerInMidMatch(site) {
  const players = await seatPlayers([site, site], { rules: LONG_MATCH });
  await startMatch(players);
  await Promise.all(players.map((each) => playOn(each, () => each.match.game.round > 0)));
  return players[0];
}

async function expectRestored(database, player) {
  const { url } = await serverForTest({ database });
  const back = await joinTable(url, player.table.code, player.token);
  expect(back.member).toBe(player.member);
  expect(back.match.actions).toEqual(player.match.actions);
  expect(back.match.game.round).toBe(1);
}

test("a SQLite backup made while serving holds the match", async () => {
  const cwd = scratchFolder();
  const player = await playerInMidMatch(
    (await serverForTest({ database: join(cwd, "tables.db") })).url,
  );
  symlinkSync(BIN, join(cwd, "shut-the-box"));
  runSample("shut-the-box backup", { cwd, env: { PATH: `${cwd}:${process.env.PATH}` } });
  await expectRestored(join(cwd, "copy.db"), player);
});

test.runIf(hasPostgres())("a PostgreSQL dump made while serving holds the match", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const [live, restored] = [await postgres.newDatabase("box"), await postgres.newDatabase()];
  const player = await playerInMidMatch((await serverForTest({ database: live })).url);
  const { hostname, port, username } = new URL(live);
  const env = { PATH: postgres.path, PGHOST: hostname, PGPORT: port, PGUSER: username };
  const options = { cwd: scratchFolder(), env };
  runSample("pg_dump", options);
  execFileSync("pg_restore", ["--dbname", restored, "box.dump"], options);
  await expectRestored(restored, player);
});

async function startNginx(port, serverPort) {
  const [, location] = /```nginx\n(.*?)```/s.exec(manual);
  const folder = scratchFolder();
  const scratchPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off;
      ${scratchPaths.map((name) => `${name}_temp_path ${name};`).join(" ")}
      server { listen 127.0.0.1:${port}; ${location.replace(":8080", `:${serverPort}`)} }
    }`,
  );
  const args = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  const nginx = spawn(findProgram("nginx"), args, { stdio: "inherit" });
  const ended = once(nginx, "close");
  onTestFinished(async () => {
    nginx.kill();
    await ended;
  });
}

test.runIf(hasProgram("nginx"))("nginx passes pages, sockets and true addresses", async () => {
  const port = await freePort();
  const site = `http://127.0.0.1:${port}/box/`;
  const args = ["--public-url", site, "--trust-proxy", "127.0.0.1", "--max-per-address", "2"];
  await startNginx(port, (await serverForTest({ args })).port);
  const statusOf = async (path) => (await fetch(site + path)).status;
  await expect.poll(() => statusOf("healthz"), { timeout: 10_000 }).toBe(200);
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(site)).text());
  expect(await statusOf(script)).toBe(200);

  const made = await fetch(`${site}api/profiles`, { method: "POST" });
  expect(made.headers.get("set-cookie")).toContain("Path=/box/; HttpOnly; SameSite");

  expect((await playerInMidMatch(site)).match.game.round).toBe(1);
  const headers = { origin: new URL(site).origin, "x-forwarded-for": "192.0.2.1" };
  const third = new TableClient(site, undefined, { headers });
  const reply = await third.greet({ type: "create", name: "Cy" });
  expect(reply.code).toBe("too-many-connections");
});
