import { counted, listOf, sentence } from "../../../text/words.js";
import { download } from "../share/download.js";
import { bestScores } from "../storage/best-scores.js";
import { addTries, finishedTries } from "../storage/daily-tries.js";
import { readGames } from "../storage/history/database.js";
import type { Summary } from "../storage/history/summary.js";
import { solved } from "../storage/solved-puzzles.js";
import type { Stored } from "../storage/stored.js";
import { inWorker } from "../worker/client.js";
import { refresh } from "./contents.js";
import { writeCsv } from "./csv.js";

type Figures = Record<string, number>;

const FAULTS_SHOWN = 3;

export async function exportAll(): Promise<void> {
  const extras = { daily: finishedTries(), bestScores: bestScores.peek(), puzzles: solved.peek() };
  download("shut-the-box-history.json", await inWorker("exportHistory", extras));
}

export function exportCsv(games: readonly Summary[]): void {
  download("shut-the-box-history.csv", writeCsv(games.toReversed()), "text/csv");
}

export async function exportUnreadable(ids: string[]): Promise<void> {
  const text = JSON.stringify(Object.fromEntries(await readGames(ids)), null, 2);
  download("shut-the-box-unreadable-games.json", text);
}

function describeFaults(faults: string[]): string {
  if (faults.length === 0) return "";
  const more = faults.length > FAULTS_SHOWN ? `; and ${faults.length - FAULTS_SHOWN} more` : "";
  const shown = faults.slice(0, FAULTS_SHOWN).join("; ");
  return `${counted(faults.length, "entry", "entries")} could not be read (${shown}${more})`;
}

/** Takes in the figures that are new or that `choose` prefers, and counts them. */
function merge(store: Stored<Figures>, incoming: Figures, choose: typeof Math.min): number {
  let better: [string, number][] = [];
  store.update((own) => {
    better = Object.entries(incoming).filter(
      ([key, figure]) => !Object.hasOwn(own, key) || choose(figure, own[key]) !== own[key],
    );
    return better.length > 0 ? { ...own, ...Object.fromEntries(better) } : own;
  });
  return better.length;
}

/** Adds what is new in an exported history, and says what came of it. */
export async function importAll(file: Uint8Array): Promise<string> {
  const { added, known, faults, ...extras } = await inWorker("importHistory", file);
  refresh();
  const tries = addTries(extras.daily);
  const scores = merge(bestScores, extras.bestScores, Math.min);
  const puzzles = merge(solved, extras.puzzles, Math.max);
  const news = [
    added > 0 && counted(added, "game"),
    tries.added > 0 && counted(tries.added, "daily result"),
    scores > 0 && counted(scores, "best score"),
    puzzles > 0 && counted(puzzles, "solved puzzle"),
  ].filter((item) => item !== false);
  const badDays = tries.unreadable.map(
    (day) => `daily box ${day}: it is no finished try of that day`,
  );
  const clauses = [
    news.length > 0 ? `added ${listOf(news)}` : "nothing was added",
    known > 0 ? `${counted(known, "game was", "games were")} here already` : "",
    describeFaults([...faults, ...badDays]),
  ];
  return clauses.filter(Boolean).map(sentence).join(" ");
}
