// Runs the recipes in `deploy/` with the real programs, on loopback.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { get, request } from "node:https";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BIN, ROOT, scratchFolder } from "../../test-support/command.js";
import { freePort, hasProgram } from "../../test-support/programs.js";
import {
  createTable,
  joinTable,
  playOn,
  startMatch,
  TableClient,
} from "../../test-support/table-client.js";
import { serverForTest } from "../support/server-for-test.js";

const DEPLOY = join(ROOT, "deploy");
const isLinux = process.platform === "linux";
const UNITS = join(DEPLOY, "systemd");

/** Runs our Caddyfile as it is. The options before it keep Caddy to loopback and its own folder. */
function startCaddy(home: string, env: { DOMAIN: string; GAME: string }) {
  const options = ["admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"];
  const lines = ["{", ...options, "auto_https disable_redirects", "}"];
  writeFileSync(join(home, "Caddyfile"), [...lines, `import ${DEPLOY}/Caddyfile`].join("\n"));
  const caddy = spawn("caddy", ["run"], {
    cwd: home,
    env: { ...env, PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home },
    stdio: "ignore",
  });
  const ended = once(caddy, "close");
  onTestFinished(async () => {
    caddy.kill();
    await ended;
  });
}

test.runIf(isLinux && hasProgram("caddy"))(
  "Caddy gives TLS, sockets and true addresses",
  async () => {
    const DOMAIN = `localhost:${await freePort()}`;
    const site = `https://${DOMAIN}/`;
    const [, flags] = /^ExecStart=.* serve (.*)/m.exec(
      readFileSync(join(UNITS, "shut-the-box.service"), "utf8"),
    );
    const args = [...flags.replace(/\$\{DOMAIN\}/, DOMAIN).split(" "), "--max-per-address", "2"];
    const home = scratchFolder();
    startCaddy(home, { DOMAIN, GAME: `127.0.0.1:${(await serverForTest({ args })).port}` });

    const ca = () => readFileSync(join(home, "caddy/pki/authorities/local/root.crt"));
    const page = async () => {
      const [answer]: IncomingMessage[] = await once(get(site, { ca: ca() }), "response");
      return { status: answer.resume().statusCode, ...answer.headers };
    };
    await expect
      .poll(page, { timeout: 20_000 })
      .toMatchObject({ status: 200, "strict-transport-security": "max-age=31536000" });

    const making = request(`${site}api/profiles`, { ca: ca(), method: "POST" }).end();
    const [made]: IncomingMessage[] = await once(making, "response");
    const [cookie] = made.resume().headers["set-cookie"];
    expect(cookie).toContain("Path=/; HttpOnly; Secure");

    const connect = (localAddress: string, headers = {}) =>
      new TableClient(site, undefined, {
        ca: ca(),
        origin: site,
        localAddress,
        family: 4,
        headers,
      });
    const [ada, ben] = [connect("127.0.0.2"), connect("127.0.0.2")];
    await ada.greet({ type: "create", name: "Ada" });
    const joining = { type: "join", table: ada.table.code };
    await ben.greet(joining);
    await ben.must({ type: "sit", name: "Ben" });
    await ada.reach(ben.table.position);
    await startMatch([ada, ben]);
    await Promise.all([playOn(ada), playOn(ben)]);
    expect(ben.match.phase).toBe("over");
    expect(ben.heard[0].site).toBe(site);

    const disguised = connect("127.0.0.2", { "x-forwarded-for": "192.0.2.1" });
    expect((await disguised.greet(joining)).code).toBe("too-many-connections");
    const headers = { cookie: cookie.split(";")[0] };
    const handing = request(`${site}api/profile`, { ca: ca(), method: "PATCH", headers });
    handing.end(JSON.stringify({ seats: [{ code: ada.table.code, token: ada.token }] }));
    (await once(handing, "response"))[0].resume();
    const laptop = connect("127.0.0.3", headers);
    await laptop.greet(joining);
    expect(laptop.member).toBe(ada.member);
  },
);

test.runIf(isLinux && hasProgram("systemd-analyze"))("systemd finds no fault in the units", () => {
  const units = readdirSync(UNITS).map((name) => join(UNITS, name));
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", ...units], {
    encoding: "utf8",
  });
  // A misspelt setting is only a warning, and the machine's own units may have theirs.
  expect(stderr).not.toContain("shut-the-box");
  expect(status).toBe(0);
});

test.runIf(isLinux)("the nightly backup keeps seven copies, which restore", async () => {
  const folder = scratchFolder();
  const [database, backups] = [join(folder, "tables.db"), join(folder, "backups")];
  const old = [1, 2, 3, 4, 5, 6, 7].map((day) => `2001-01-0${day}-033000.db`);
  mkdirSync(backups);
  for (const name of [...old, "mine.db"]) writeFileSync(join(backups, name), "");
  symlinkSync(BIN, join(folder, "shut-the-box"));
  const server = await serverForTest({ database });
  const { table } = await createTable(server.url);

  const env = { PATH: `${folder}:${process.env.PATH}`, DATABASE_URL: database };
  execFileSync("sh", [join(DEPLOY, "backup.sh")], { env });
  const kept = readdirSync(backups).sort();
  expect(kept).toEqual([...old.slice(1), expect.any(String), "mine.db"]);

  const later = await createTable(server.url);
  await server.kill("SIGKILL");
  const manual = readFileSync(join(ROOT, "docs/hosting.md"), "utf8");
  const [steps] = /^mv tables.db.*\n.*/m.exec(manual);
  execFileSync("sh", ["-ec", steps.replace("COPY.db", kept[6])], { cwd: folder });
  const { url } = await serverForTest({ database });
  expect((await joinTable(url, table.code)).table.members).toEqual(table.members);
  await expect(joinTable(url, later.table.code)).rejects.toThrow("no table");
});
