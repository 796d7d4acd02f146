import { readFileSync } from "node:fs";

function linesOf(name: string): string[] {
  const file = new URL(`../fixtures/reference/${name}`, import.meta.url);
  return readFileSync(file, "utf8").trim().split(/\r?\n/);
}

/** Best play's figures from a full box, computed by a separate solver. */
export const REFERENCE_TURNS = linesOf("turns.csv")
  .slice(1)
  .map((line) => {
    const [tiles, shut, oneDie, oneDieWhen, scoring, goal, score, chance] = line.split(",");
    const rules = { tiles: Number(tiles), shut, oneDie, oneDieWhen, scoring };
    return { line, rules, goal, expectedScore: Number(score), shutChance: Number(chance) };
  });

/** Turns, odds and whole matches for the other boxes, formats and operations, a kind on each line. */
export const MORE_BOXES = ["more-boxes.jsonl", "operations.jsonl"]
  .flatMap((file) => linesOf(file))
  .map((line) => JSON.parse(line));

export const REFERENCE_ODDS = linesOf("odds.jsonl").map((line) => JSON.parse(line));
