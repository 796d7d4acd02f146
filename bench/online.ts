// Load on loopback: this process is every player, and each server is a process of its own.
import { execFileSync } from "node:child_process";
import { hasPostgres, startPostgres } from "../e2e/support/postgres.js";
import { startServer, type TestServer } from "../e2e/support/server.js";
import { drive, LoadTable } from "./online/load.js";

const TABLES = 1000;
const OPENED_AT_ONCE = 50;
/** Actions a second at each table, and for how many seconds. It stops once the server lags. */
const STEPS = [[1, 20], ...[2, 3, 4, 6, 8, 12].map((rate) => [rate, 6])];
const LAGGING_MS = 500;

function residentMegabytes({ pid }: TestServer): number {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024;
}

async function measure(title: string, processes: number, database?: string): Promise<void> {
  const args = ["--max-per-address", "10000"];
  const servers: TestServer[] = [];
  while (servers.length < processes) servers.push(await startServer({ database, args }));
  const sites = servers.map(({ url }) => url);
  const tables: LoadTable[] = [];
  while (tables.length < TABLES) {
    const opening = Array.from({ length: OPENED_AT_ONCE }, () => LoadTable.open(sites));
    tables.push(...(await Promise.all(opening)));
  }

  console.log(`${title}: ${TABLES} tables of four, from an action to its last broadcast\n`);
  console.log("| Actions a second asked | Done | p50 ms | p99 ms | Memory a process, MB |");
  console.log("|---|---|---|---|---|");
  for (const [rate, seconds] of STEPS) {
    const start = performance.now();
    const delays = await drive(tables, rate, seconds);
    const done = (delays.length * 1000) / (performance.now() - start);
    const [p50, p99] = [0.5, 0.99].map((share) => delays[Math.floor(delays.length * share)]);
    const memory = Math.max(...servers.map(residentMegabytes));
    const cells = [
      rate * TABLES,
      done.toFixed(0),
      p50.toFixed(1),
      p99.toFixed(1),
      memory.toFixed(0),
    ];
    console.log(`| ${cells.join(" | ")} |`);
    if (p50 > LAGGING_MS) break;
  }
  console.log();
  for (const table of tables) table.close();
  await Promise.all(servers.map((server) => server.stop()));
}

export async function run(): Promise<void> {
  await measure("One process on SQLite", 1);
  if (!hasPostgres()) return;
  const postgres = await startPostgres();
  await measure("Two processes on PostgreSQL, two seats on each", 2, await postgres.newDatabase());
  postgres.remove();
}
