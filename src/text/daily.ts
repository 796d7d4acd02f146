import { counted } from "./words.js";

/** How a score stands against best play's, in words that give neither away. */
export function dailyVerdict(score: number, best: number): string {
  if (score === best) return "Level with best play";
  const gap = counted(Math.abs(score - best), "point");
  return `${gap} ${score < best ? "ahead of" : "behind"} best play`;
}

export function describeStreak(streak: number): string {
  return streak === 0 ? "No streak yet" : `${counted(streak, "day")} in a row`;
}
