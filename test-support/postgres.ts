import { execFileSync } from "node:child_process";
import { chownSync, existsSync, readdirSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import pg from "pg";
import { scratchFolder } from "./command.js";
import { freePort, reportMissing } from "./programs.js";

const DEBIAN = "/usr/lib/postgresql";

function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => +b - +a) : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.map((version) => join(DEBIAN, version, "bin")),
  ];
  return folders.find((folder) => ["initdb", "pg_ctl"].every((p) => existsSync(join(folder, p))));
}

const programs = findPrograms();

/** Whether PostgreSQL can be tested. If not it says how to get it, and in CI that is a failure. */
export function hasPostgres() {
  if (programs) return true;
  const advice =
    "PostgreSQL was not found, so only SQLite is tested. Install it (on Debian: " +
    "apt-get install postgresql), or put initdb and pg_ctl on the PATH.";
  return reportMissing(advice);
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export async function runSql(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** Starts a throw-away cluster on a free loopback port. */
export async function startPostgres() {
  const folder = scratchFolder();
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const data = join(folder, "data");
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(programs ?? "", program), ["-D", data, ...args], {
      ...user,
      cwd: folder,
      stdio: "pipe",
    });
  const crash = () => void run("pg_ctl", "stop", "-w", "-m", "immediate");
  const remove = () => {
    process.off("exit", remove);
    if (existsSync(join(data, "postmaster.pid"))) crash();
    rmSync(folder, { recursive: true, force: true });
  };
  process.once("exit", remove);
  run("initdb", "--no-sync", "--auth=trust", "--username=box", "--encoding=UTF8", "--no-locale");
  // Chosen last, so that another test has little time to take it.
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = () => void run("pg_ctl", "start", "-w", "-l", join(folder, "log"), "-o", settings);
  start();

  const urlOf = (database: string) => `postgres://box@127.0.0.1:${port}/${database}`;
  let databases = 0;
  async function newDatabase(name = `box${++databases}`, options = "") {
    await runSql(urlOf("postgres"), `create database ${name} ${options}`);
    return urlOf(name);
  }
  const path = programs + delimiter + process.env.PATH;
  return { path, newDatabase, start, crash, remove };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
