// Load on loopback: this process is every player, and each server is a process of its own.
import { execFileSync } from "node:child_process";
import { startServer, type TestServer } from "../e2e/support/server.js";
import { hasPostgres, startPostgres } from "../test-support/postgres.js";
import { drive, LoadTable, SEATS } from "./online/load.js";

interface Load {
  readonly tables: number;
  /** Actions a second at each table, and for how many seconds. It stops once the server lags. */
  readonly steps: readonly (readonly number[])[];
}

const OPENED_AT_ONCE = 50;
const LAGGING_MS = 500;
const RISING: Load = {
  tables: 1000,
  steps: [[1, 20], ...[2, 3, 4, 6, 8, 12].map((rate) => [rate, 6])],
};

/** 5,000 tables, or as many as this machine lets one process hold sockets for. */
function crowd(): Load {
  const mostFiles =
    Number(execFileSync("sh", ["-c", "ulimit -n"], { encoding: "utf8" })) || Infinity;
  const batches = Math.floor((mostFiles - 100) / SEATS / OPENED_AT_ONCE);
  return {
    tables: Math.min(5000, batches * OPENED_AT_ONCE),
    steps: [
      [0.25, 20],
      [0.5, 20],
    ],
  };
}

function residentMegabytes({ pid }: TestServer): number {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024;
}

async function measure(title: string, load: Load, processes = 1, database?: string): Promise<void> {
  const args = ["--max-per-address", "30000", "--max-connections", "30000"];
  const servers: TestServer[] = [];
  while (servers.length < processes) servers.push(await startServer({ database, args }));
  const sites = servers.map(({ url }) => url);
  const tables: LoadTable[] = [];
  while (tables.length < load.tables) {
    const opening = Array.from({ length: OPENED_AT_ONCE }, () => LoadTable.open(sites));
    tables.push(...(await Promise.all(opening)));
  }

  console.log(`${title}: ${load.tables} tables of four, from an action to its last broadcast\n`);
  console.log("| Actions a second asked | Done | p50 ms | p99 ms | Memory a process, MB |");
  console.log("|---|---|---|---|---|");
  for (const [rate, seconds] of load.steps) {
    const start = performance.now();
    const delays = await drive(tables, rate, seconds);
    const done = (delays.length * 1000) / (performance.now() - start);
    const [p50, p99] = [0.5, 0.99].map((share) => delays[Math.floor(delays.length * share)]);
    const memory = Math.max(...servers.map(residentMegabytes));
    const cells = [
      rate * load.tables,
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
  await measure("One process on SQLite", RISING);
  await measure("One process on SQLite", crowd());
  if (!hasPostgres()) return;
  const postgres = await startPostgres();
  const database = await postgres.newDatabase();
  await measure("Two processes on PostgreSQL, two seats on each", RISING, 2, database);
  postgres.remove();
}
