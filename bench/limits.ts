// The largest groups, on a server with 512 MB of heap, while another client keeps asking. Linux only.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { startServer } from "../e2e/support/server.js";
import { ARCHIVE_END, ARCHIVE_START, admitLine } from "../src/group/archive.js";
import { GROUP_LIMITS } from "../src/group/limits.js";
import { emptyGroup } from "../src/group/state.js";
import { DEFAULT_RULES } from "../src/rules/settings.js";
import { randomMatch } from "../test-support/arbitraries.js";
import { scratchFolder } from "../test-support/command.js";
import { clientsFor, groupClient, newGroup, realBoxGame } from "../test-support/group-client.js";
import { printRow, printTitles } from "./markdown.js";

const STAMP = { at: "2026-01-01T00:00:00Z", role: "member" };
const FOUNDED = { type: "founded", ...STAMP, name: "Office" };
const CAPPED = { NODE_OPTIONS: "--max-old-space-size=512" };

const entered = (index: number, record: object) => ({
  type: "entered",
  ...STAMP,
  id: String(index).padStart(32, "0"),
  playedAt: STAMP.at,
  record,
});

function games(seats: number, accents = 0): (index: number) => object {
  const tail = "\u0301".repeat(accents);
  return (index) => {
    const tiles = Array.from({ length: seats }, (_, seat) => [
      `P${(index + seat) % 400}${tail}`,
      1 + ((index + seat * seat) % 9),
    ]);
    return entered(index, realBoxGame(Object.fromEntries(tiles)));
  };
}

/** What the limit counts for so many results, going by the first hundred. */
function countedBytes(line: (index: number) => object, results: number): number {
  const group = emptyGroup();
  admitLine(group, FOUNDED);
  for (let index = 0; index < 100; index++) admitLine(group, line(index));
  return (group.disk / 100) * results;
}

const FULL = Math.floor(GROUP_LIMITS.bytes / countedBytes(games(40), 1));
const CASES: [title: string, groups: number, results: number, line: (index: number) => object][] = [
  ["Two full groups, of games for 40", 2, FULL, games(40)],
  ["Two full groups, of games for four", 2, GROUP_LIMITS.results, games(4)],
  ["Past the limit: games for 40", 1, 100_000, games(40)],
  ["Past the limit: names of 120,000 accents", 1, 800, games(1, 120_000)],
];

function exported(results: number, line: (index: number) => object): Buffer {
  const lines = Array.from({ length: results }, (_, index) =>
    Buffer.from(`,\n${JSON.stringify(line(index))}`),
  );
  return Buffer.concat([
    Buffer.from(ARCHIVE_START + JSON.stringify(FOUNDED)),
    ...lines,
    Buffer.from(ARCHIVE_END),
  ]);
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

const seconds = (time: number): string => `${(time / 1000).toFixed(1)} s`;
const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

function peakMemory(pid: number): string {
  return megabytes(
    1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]),
  );
}

async function measure([title, count, results, line]: (typeof CASES)[number]): Promise<void> {
  const [database, file] = [join(scratchFolder(), "groups.db"), exported(results, line)];
  const counted = countedBytes(line, results);
  const server = await startServer({ database, env: CAPPED });
  const sites = [server.url];
  const other = await newGroup(sites);
  let [longestWait, isOver] = [0, false];
  const asking = (async () => {
    for (; !isOver; await pause(20))
      longestWait = Math.max(
        longestWait,
        await timed(() => accepted(other.watch("GET api/group"))),
      );
  })();

  const groups: ReturnType<typeof clientsFor>[] = [];
  const importing = await timed(async () => {
    while (groups.length < count)
      groups.push(
        clientsFor(
          sites,
          (await accepted(groupClient(sites)("POST api/groups/import", file))).body,
        ),
      );
  });
  const each = async (route: string): Promise<number> =>
    (await timed(() => Promise.all(groups.map(({ watch }) => accepted(watch(route)))))) / count;
  const loading = await each("GET api/group/results");
  const standings = await each("GET api/group/standings");
  isOver = true;
  await asking;
  const memory = peakMemory(server.pid);
  await server.stop();
  const disk = `${megabytes(statSync(database).size / count)} (${megabytes(counted)})`;
  const times = [importing / count, loading, standings, longestWait].map(seconds);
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
    "Import",
    "Load",
    "Standings",
    "Another's longest wait",
    "Peak memory",
  );
  for (const each of CASES) await measure(each);
  console.log(
    `\nJudged behind a game for four on twelve tiles with digits: ${seconds(await judging())}`,
  );
}
