// The first use of `Intl` costs half as much again as starting Node, and `advise` is called between
// rolls. Its ordinary figures need no more than fixed decimals in English.
import { percent, points } from "../../text/figures.js";

export function quickPoints(score: number): string {
  return score >= 0 && score < 999 ? score.toFixed(2) : points(score);
}

export function quickPercent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  return chance > 0.0001 && chance < 0.9999 ? `${(chance * 100).toFixed(2)}%` : percent(chance, 2);
}
