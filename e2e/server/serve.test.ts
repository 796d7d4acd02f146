import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT, scratchFolder, shutTheBox } from "../../test-support/command.js";
import { createTable } from "../../test-support/table-client.js";
import { startServer, type TestServer } from "../support/server.js";
import { serverForTest } from "../support/server-for-test.js";

const folder = scratchFolder();

function refusalOf(...args: string[]) {
  const { status, stdout, stderr } = shutTheBox(args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  return stderr;
}

describe("serve", () => {
  const database = join(folder, "new folder", "tables.db");
  let server: TestServer;
  const get = (path: string, headers = {}) => fetch(server.url + path, { headers });
  beforeAll(async () => {
    server = await startServer({ database, args: ["--public-url", "https://box.example.org/pub"] });
  });
  afterAll(() => server.stop());

  test("sends the page compressed, under a strict policy, marked as offering tables", async () => {
    const page = await get("");
    expect((await get("", { "accept-encoding": "gzip" })).headers.get("content-encoding")).toBe(
      "gzip",
    );
    expect(page.headers.get("cache-control")).toBe("no-cache");
    expect(page.headers.get("content-security-policy")).toContain("default-src 'none'");
    expect(page.headers.get("content-security-policy")).not.toMatch(/unsafe|upgrade|\*/);
    expect(await page.text()).toContain('<meta name="online-tables">');
    const cached = { "if-none-match": page.headers.get("etag"), "cache-control": "max-age=0" };
    expect((await get("index.html", cached)).status).toBe(304);
    const plain = await get("", { "accept-encoding": "gzip;q=0, identity" });
    expect(plain.headers.get("content-encoding")).toBeNull();
  });

  test("sends nothing from outside the site", async () => {
    for (const path of ["..%2fcli/main.js", "%2e%2e/%2e%2e/package.json", "assets/"]) {
      expect([400, 403, 404]).toContain((await get(path)).status);
    }
  });

  test("is healthy, and has made a private database", async () => {
    expect((await get("healthz")).status).toBe(200);
    if (process.platform !== "win32") expect(statSync(database).mode & 0o077).toBe(0);
  });

  test("gives friends the public address, also as a QR code", async () => {
    expect(server.output()).toMatch(
      /Friends can join at https:\/\/box.example.org\/pub\/\n\n[█▀▄]/,
    );
    const host = await createTable(server.url);
    expect(host.heard[0]).toMatchObject({ type: "welcome", site: "https://box.example.org/pub/" });
  });

  test("says that a port is taken", () => {
    const args = ["--port", String(server.port), "--database", join(folder, "other.db")];
    expect(refusalOf("serve", ...args)).toContain(`port ${server.port} is already in use`);
  });

  test.each([
    ["--port", "70000", "--port must be a whole number from 0 to 65,535"],
    ["--public-url", "box.example.org", "--public-url must be an http"],
    ["--trust-proxy", "yes", "--trust-proxy must list addresses"],
    ["--trust-proxy", "1", "--trust-proxy must list addresses, such as 127.0.0.1, not a number"],
    ["--database", ":memory:", ":memory:: a database in memory would lose every table"],
    ["--database", database, "another server is using it"],
    ["--database", folder, "it is a folder"],
    ["--database", "mysql://ada:secret@127.0.0.1/box", "mysql://127.0.0.1/box: a database is"],
  ])("refuses %s %s", (flag, value, cause) => {
    const usual = ["--port", "0", "--database", join(folder, "other.db")];
    expect(refusalOf("serve", ...usual, flag, value)).toContain(cause);
  });

  test.each([
    ["not a SQLite database", (path) => writeFileSync(path, "my notes")],
    ["another program's database", (path) => new Database(path).exec("create table notes (a)")],
  ])("leaves a file that is %s untouched", (cause, make) => {
    const own = scratchFolder();
    const path = join(own, "file");
    make(path);
    const before = readFileSync(path);
    expect(refusalOf("serve", "--port", "0", "--database", path)).toContain(cause);
    expect(readFileSync(path)).toEqual(before);
    expect(readdirSync(own)).toEqual(["file"]);
  });

  test("after an upgrade in place, sends the new page with the new files", async () => {
    const copy = scratchFolder();
    cpSync(join(ROOT, "dist"), join(copy, "dist"), { recursive: true });
    for (const name of ["node_modules", "package.json"])
      symlinkSync(join(ROOT, name), join(copy, name));
    const running = await serverForTest({ command: join(copy, "dist/cli/main.js") });
    const page = async () =>
      (await fetch(running.url, { headers: { "accept-encoding": "identity" } })).text();
    expect(await page()).toContain("Shut the Box");
    writeFileSync(join(copy, "dist/served/index.html"), "the new page");
    expect(await page()).toBe("the new page");
  });

  test("keeps tables where DATABASE_URL says, or else in the user's data folder", async () => {
    const home = scratchFolder();
    for (const DATABASE_URL of ["", join(home, "named.db")]) {
      const env = { HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home, DATABASE_URL };
      const started = await startServer({ database: null, env });
      await started.stop();
      const place = /kept in (.*)/.exec(started.output())[1];
      expect(place).toContain(DATABASE_URL || home);
      expect(existsSync(place)).toBe(true);
    }
  });
});

describe("verify", () => {
  const fixture = join(ROOT, "fixtures/formats/proof-v1.json");
  const record = JSON.parse(readFileSync(fixture, "utf8"));
  const [{ roll }] = record.actions;

  test("accepts a proof of format 1", () => {
    expect(shutTheBox(["verify", fixture]).stdout).toContain("mixed by the server, Ada and Ben.");
    const { stdout } = shutTheBox(["verify", "-", "--json"], { input: JSON.stringify(record) });
    expect(JSON.parse(stdout)).toMatchObject({ verified: true, contributors: [0, 1] });
  });

  test("checks the online matches of an exported history", () => {
    const local = { ...record, proof: undefined };
    const history = (...records) => ({
      input: JSON.stringify({
        format: "shut-the-box-history",
        version: 1,
        games: records.map((record) => ({ record })),
      }),
    });
    expect(shutTheBox(["verify", "-"], history(local, { ...record, ownSeat: 1 })).stdout).toContain(
      "in 1 online match.",
    );
    const changed = { ...record, proof: { ...record.proof, seed: "0".repeat(64) } };
    expect(shutTheBox(["verify", "-"], history(record, changed)).stderr).toContain(
      "game 2: the seed is not",
    );
    const long = history({ ...local, note: " ".repeat(10_000_000) }, record);
    expect(shutTheBox(["verify", "-"], long).stdout).toContain("in 1 online match");
    expect(shutTheBox(["verify", "-"], history(local)).stderr).toContain("none of its games");
  });

  test.each([
    ["action 1: the roll is", { actions: [{ roll: [(roll[0] % 6) + 1, roll[1]] }] }],
    ["the seed is not", { proof: { ...record.proof, seed: "0".repeat(64) } }],
    [
      "player 1: the contribution",
      { proof: { ...record.proof, contributions: [null, null, null] } },
    ],
    ["it has no dice proof", { proof: undefined }],
  ])("says: %s", (cause, changes) => {
    const path = join(folder, "changed.json");
    writeFileSync(path, JSON.stringify({ ...record, ...changes }));
    expect(refusalOf("verify", path)).toContain(`${path}: ${cause}`);
  });
});
