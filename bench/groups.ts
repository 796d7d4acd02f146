// Groups over loopback: this process is every phone, and each server is a process of its own.

import { startServer, type TestServer } from "../e2e/support/server.js";
import { seededRandom } from "../src/bots/seeded-random.js";
import { ARCHIVE_END, ARCHIVE_START } from "../src/group/archive.js";
import { randomBelow } from "../src/rules/box/dice.js";
import {
  clientsFor,
  groupClient,
  newGroup,
  newPlayer,
  realBoxGame,
} from "../test-support/group-client.js";
import { hasPostgres, startPostgres } from "../test-support/postgres.js";
import { printRow, printTitles } from "./markdown.js";

const PEOPLE = 40;
const RUNS = 11;
const names = Array.from({ length: PEOPLE }, (_, index) => `Player ${index + 1}`);

async function timed(request: () => Promise<{ status: number; text: string }>): Promise<number> {
  const start = performance.now();
  const { status, text } = await request();
  if (status >= 300) throw new Error(text);
  return performance.now() - start;
}

/** The median and the slowest of some runs, one after another. */
async function spread(measure: (run: number) => Promise<number>): Promise<string> {
  const times: number[] = [];
  for (let run = 1; run <= RUNS; run++) times.push(await measure(run));
  times.sort((a, b) => a - b);
  return `${times[(RUNS - 1) / 2].toFixed(0)} ms (${times[RUNS - 1].toFixed(0)})`;
}

/** An exported group of games for four, an hour apart. */
function exported(results: number): string {
  const random = seededRandom(results);
  const stamp = { at: "2026-01-01T00:00:00Z", role: "member" };
  const games = Array.from({ length: results }, (_, index) => {
    const first = randomBelow(PEOPLE, random);
    const seats = [0, 3, 7, 12].map((gap) => [
      names[(first + gap) % PEOPLE],
      1 + randomBelow(9, random),
    ]);
    const playedAt = new Date(Date.UTC(2015, 0, 1, index)).toISOString();
    return {
      type: "entered",
      ...stamp,
      id: String(index),
      playedAt,
      record: realBoxGame(Object.fromEntries(seats)),
    };
  });
  const entries = [{ type: "founded", ...stamp, name: "Office" }, ...games];
  return ARCHIVE_START + entries.map((entry) => JSON.stringify(entry)).join(",\n") + ARCHIVE_END;
}

/** The first request loads the group. Each later one follows a new result, so none can be a repeat. */
async function standings(sites: string[], results: number): Promise<string[]> {
  const imported = await groupClient(sites)("POST api/groups/import", exported(results));
  const { member, watch } = clientsFor(sites, imported.body);
  const ask = () => timed(() => watch("GET api/group/standings"));
  const loading = Math.max(await ask(), await ask());
  const record = realBoxGame({ [names[0]]: 1, [names[1]]: 2 });
  const loaded = await spread(async (run) => {
    await timed(() =>
      member("POST api/group/results", {
        id: `new ${run}`,
        playedAt: "2027-01-01T00:00:00Z",
        record,
      }),
    );
    return ask();
  });
  return [loaded, `${loading.toFixed(0)} ms`];
}

/** Until the last of the phones has its first roll. */
async function challenge(sites: string[]): Promise<string> {
  const { keys, organiser } = await newGroup(sites, { name: "Class", isClass: true });
  const { people } = (await organiser("POST api/group/people", { names })).body;
  const phones = await Promise.all(people.map(() => newPlayer(sites, keys.memberKey)));
  return spread(async () => {
    const { id } = (await organiser("POST api/group/challenges")).body;
    const start = performance.now();
    const roll = (person: number) =>
      phones[person - 1](`POST api/group/challenges/${id}/tries/${person}`, { index: 0, dice: 2 });
    await Promise.all(people.map((person: number) => timed(() => roll(person))));
    return performance.now() - start;
  });
}

async function measure(title: string, processes: number, database?: string): Promise<void> {
  const servers: TestServer[] = [];
  while (servers.length < processes) servers.push(await startServer({ database }));
  const sites = servers.map(({ url }) => url);
  const rolls = await challenge(sites);
  printRow(title, rolls, ...(await standings(sites, 10_000)), ...(await standings(sites, 100_000)));
  await Promise.all(servers.map((server) => server.stop()));
}

export async function run(): Promise<void> {
  printTitles(
    "Servers",
    "40 first rolls",
    "Standings of 10,000",
    "With loading",
    "Of 100,000",
    "With loading",
  );
  await measure("One on SQLite", 1);
  if (!hasPostgres()) return;
  const postgres = await startPostgres();
  await measure("Two on PostgreSQL", 2, await postgres.newDatabase());
  postgres.remove();
}
