// Spreadsheets sent to a server with 512 MB of heap, while another group keeps entering results. Linux only.
// With GAMES=N it sends files of that many games, and none of those at the limits.
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { startServer } from "../e2e/support/server.js";
import { newGroup, realBoxGame } from "../test-support/group-client.js";
import { workbook } from "../test-support/workbook.js";
import { printRow, printTitles } from "./markdown.js";

const PLAYERS = Array.from({ length: 12 }, (_, index) => `Member ${index + 1}`);

/** A column for each player, and five games for four a day. */
function columns(games: number): (string | number | null)[][] {
  const rows = Array.from({ length: games }, (_, game) => [
    new Date(Date.UTC(1950, 0, 1 + game / 5)).toISOString().slice(0, 10),
    ...PLAYERS.map((_, player) => ((game + player) % 3 ? null : (game * 7 + player * 11) % 41)),
  ]);
  return [["Date", ...PLAYERS], ...rows];
}

function rowsOfScores(games: number): unknown[][] {
  const scores = columns(games)
    .slice(1)
    .flatMap(([date, ...own], game) =>
      own.flatMap((score, player) =>
        score === null ? [] : [[date, game, PLAYERS[player], score]],
      ),
    );
  return [["Date", "Game", "Player", "Score"], ...scores];
}

const csv = (rows: unknown[][]): string => rows.join("\r\n");

const GAMES = Number(process.env.GAMES ?? 20_000);

const FILES: Record<string, () => string | Uint8Array> = {
  [`${GAMES} games, a column for each player`]: () => csv(columns(GAMES)),
  "The same, a row for each score": () => csv(rowsOfScores(GAMES)),
  "The same, in columns in .xlsx": () => workbook({ League: columns(GAMES) }),
};

const LIMITS: typeof FILES = {
  "50,000 games, the limit": () => csv(columns(50_000)),
  "200,000 games": () => csv(columns(200_000)),
  "An .xlsx file that unpacks to 200 MB": () => workbook({ League: " ".repeat(200e6) }),
};

export async function run(): Promise<void> {
  const server = await startServer({ env: { NODE_OPTIONS: "--max-old-space-size=512" } });
  const other = await newGroup([server.url]);
  const entry = { playedAt: "2026-01-01T12:00Z", record: realBoxGame({ Ada: 1, Ben: 2 }) };
  function cpuMs(): number {
    const [user, system] = readFileSync(`/proc/${server.pid}/stat`, "utf8").split(" ").slice(13);
    return 10 * (Number(user) + Number(system));
  }
  printTitles("File", "Answer", "Time", "Server's CPU time", "Another group's longest wait");
  for (const [title, make] of Object.entries({ ...FILES, ...(!process.env.GAMES && LIMITS) })) {
    const [file, { organiser }] = [make(), await newGroup([server.url])];
    const [start, used] = [performance.now(), cpuMs()];
    let [longest, time] = [0, 0];
    const sent = organiser("POST api/group/results.csv", file).finally(() => {
      time = performance.now() - start;
    });
    while (time === 0) {
      const asked = performance.now();
      await other.member("POST api/group/results", { id: String(asked), ...entry });
      longest = Math.max(longest, performance.now() - asked);
      await pause(50);
    }
    const { body } = await sent;
    const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
    printRow(
      title,
      body.message ?? `${body.added} added`,
      ...[time, cpuMs() - used, longest].map(seconds),
    );
  }
  await server.stop();
}
