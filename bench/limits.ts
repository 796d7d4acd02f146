// The largest groups, on a server with 512 MB of heap, while another client keeps reading and writing.
// Linux only. `CASE=import` runs only the cases with that word in their title.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { startServer } from "../e2e/support/server.js";
import type { Keys } from "../src/group/api.js";
import { ARCHIVE_END, ARCHIVE_START, admitLine } from "../src/group/archive.js";
import { GROUP_LIMITS } from "../src/group/limits.js";
import type { LogEntry } from "../src/group/log.js";
import { diskOf } from "../src/group/size.js";
import { emptyGroup } from "../src/group/state.js";
import { DEFAULT_RULES } from "../src/rules/settings.js";
import { newKeys, storedKeys } from "../src/server/groups/keys.js";
import { openStore } from "../src/server/store/open.js";
import type { Store } from "../src/server/store/store.js";
import { randomMatch } from "../test-support/arbitraries.js";
import { scratchFolder } from "../test-support/command.js";
import { clientsFor, newGroup, realBoxGame } from "../test-support/group-client.js";
import { printRow, printTitles } from "./markdown.js";

const STAMP = { at: "2026-01-01T00:00:00Z", role: "member" };
const FOUNDED = { type: "founded", ...STAMP, name: "Office" };
const CAPPED = { NODE_OPTIONS: "--max-old-space-size=512" };

const PEOPLE = 400;

const idOf = (index: number): string => String(index).padStart(32, "0");
const entered = (index: number, record: object) => ({
  type: "entered",
  ...STAMP,
  id: idOf(index),
  playedAt: new Date(Date.parse(STAMP.at) - (index + 1) * 86_400_000).toISOString(),
  record,
});

function games(seats: number, accents = 0): (index: number) => object {
  const tail = "\u0301".repeat(accents);
  return (index) => {
    const tiles = Array.from({ length: seats }, (_, seat) => [
      `P${(index + seat) % PEOPLE}${tail}`,
      1 + ((index + seat * seat) % 9),
    ]);
    return entered(index, realBoxGame(Object.fromEntries(tiles)));
  };
}

/** A group's first entry, and results that stand for all of its others. */
function samples(line: (index: number) => object): LogEntry[] {
  const group = emptyGroup();
  const lines = [FOUNDED, ...Array.from({ length: PEOPLE }, (_, index) => line(index))];
  return lines.map((each) => admitLine(group, each).value);
}

/** Without `results`, as many as the limit allows. */
const CASES: {
  title: string;
  count: number;
  results?: number;
  imports?: true;
  /** More requests to the first group. */
  requests?: string[];
  line: (index: number) => object;
}[] = [
  { title: "Two full groups, of games for 40", count: 2, line: games(40) },
  { title: "Two full groups, of games for four", count: 2, line: games(4) },
  { title: "The same, and then an import of a third", count: 2, imports: true, line: games(4) },
  {
    title: "One full group, exported",
    count: 1,
    requests: ["people/1/rivals", "results.csv", "export.json"].map(
      (path) => `GET api/group/${path}`,
    ),
    line: games(4),
  },
  {
    title: "One full group, and an erasure",
    count: 1,
    requests: ["POST api/group/people/1/erase"],
    line: games(4),
  },
  { title: "Past the limit: games for 40", count: 1, results: 100_000, line: games(40) },
  {
    title: "Past the limit: names of 120,000 accents",
    count: 1,
    results: 800,
    line: games(1, 120_000),
  },
];

/** Writes a group straight into the database, which is much quicker than an import. */
async function stored(
  { groups }: Store,
  [first, ...others]: LogEntry[],
  results: number,
): Promise<Keys> {
  const [id, keys] = [randomUUID(), newKeys()];
  await groups.create(id, storedKeys(keys), first, 10);
  for (let done = 0; done < results; done += PEOPLE) {
    const entries = others.slice(0, results - done).map((entry, index) => ({
      ...entry,
      position: done + index + 2,
      event: entry.event.replace(idOf(index), idOf(done + index)),
    }));
    await groups.locked(id, (group) => group.append(entries));
  }
  return keys;
}

function exported(line: (index: number) => object, results: number): string {
  const lines = Array.from({ length: results }, (_, index) =>
    JSON.stringify({ ...line(index), playedAt: STAMP.at }),
  );
  return ARCHIVE_START + [JSON.stringify(FOUNDED), ...lines].join(",\n") + ARCHIVE_END;
}

/** It keeps nothing of the answer. `fetch` gives up after five minutes, which a busy machine can need. */
async function sent(site: string, route: string, key: string, file?: Buffer): Promise<void> {
  const [method, path] = route.split(" ");
  const headers = key ? { authorization: `Bearer ${key}` } : {};
  const [answer] = await once(request(site + path, { method, headers }).end(file), "response");
  if (answer.statusCode >= 300) throw new Error(await text(answer));
  await once(answer.resume(), "end");
}

async function accepted<Answer extends { status: number; text: string }>(
  request: Promise<Answer>,
): Promise<Answer> {
  const answer = await request;
  if (answer.status >= 300) throw new Error(answer.text);
  return answer;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const seconds = (time: number): string => `${(time / 1000).toFixed(2)} s`;
const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

function peakMemory(pid: number): string {
  return megabytes(
    1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]),
  );
}

async function measure({ title, count, line, ...given }: (typeof CASES)[number]): Promise<void> {
  const [folder, log] = [scratchFolder(), samples(line)];
  const bytesEach = log.slice(1).reduce((sum, entry) => sum + diskOf(entry), 0) / PEOPLE;
  const { results = Math.min(GROUP_LIMITS.results, Math.floor(GROUP_LIMITS.bytes / bytesEach)) } =
    given;
  const database = join(folder, "groups.db");
  const [store, keys] = [await openStore(database), [] as Keys[]];
  while (keys.length < count) keys.push(await stored(store, log, results));
  await store.close();

  const file = given.imports && Buffer.from(exported(line, results));
  const server = await startServer({ database, env: CAPPED });
  const sites = [server.url];
  const other = await newGroup(sites);
  let isOver = false;
  const asking = [
    () => other.watch("GET api/group"),
    () => other.organiser("PATCH api/group", { name: "Pub" }),
  ].map(async (ask) => {
    let longest = 0;
    for (; !isOver; await pause(20))
      longest = Math.max(longest, await timed(() => accepted(ask())));
    return longest;
  });

  const groups = keys.map((own) => clientsFor(sites, own));
  const each = async (route: string): Promise<number> =>
    (await timed(() => Promise.all(groups.map(({ watch }) => accepted(watch(route)))))) / count;
  const loading = await each("GET api/group/results");
  const standings = await each("GET api/group/standings");
  const champions = await each("GET api/group/champions");
  for (const route of given.requests ?? []) await sent(server.url, route, keys[0].organiserKey);
  if (file) await sent(server.url, "POST api/groups/import", "", file);
  isOver = true;
  const waits = await Promise.all(asking);
  const memory = peakMemory(server.pid);
  await server.stop();
  const size = statSync(database).size / (file ? count + 1 : count);
  const disk = `${megabytes(size)} (${megabytes(bytesEach * results)})`;
  rmSync(folder, { recursive: true });
  const times = [loading, standings, champions, ...waits].map(seconds);
  printRow(title, results.toLocaleString("en"), disk, ...times, memory);
}

/** From when one group enters a game that is costly to solve, until another's next game is judged. */
async function judging(): Promise<number> {
  const server = await startServer({ env: CAPPED });
  const costly = { ...DEFAULT_RULES, tiles: 12, shut: "one", scoring: "digits", format: "pot" };
  const [first, second] = [await newGroup([server.url]), await newGroup([server.url])];
  await accepted(first.member("POST api/group/results", entered(1, randomMatch(costly, 4, 1))));
  const time = await timed(async () => {
    await accepted(
      second.member("POST api/group/results", entered(1, randomMatch(DEFAULT_RULES, 2, 1))),
    );
    while ((await second.watch("GET api/group/standings")).body.unjudged > 0) await pause(20);
  });
  await server.stop();
  return time;
}

export async function run(): Promise<void> {
  printTitles(
    "Case",
    "Results",
    "Disk (counted)",
    "Load",
    "Standings",
    "Champions",
    "Another's longest read",
    "Another's longest write",
    "Peak memory",
  );
  const { CASE = "" } = process.env;
  for (const each of CASES) if (each.title.includes(CASE)) await measure(each);
  if (CASE) return;
  console.log(
    `\nJudged behind a game for four on twelve tiles with digits: ${seconds(await judging())}`,
  );
}
