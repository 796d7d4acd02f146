import { formatOf } from "../rules/formats/index.js";
import type { Rules } from "../rules/settings.js";
import type { Game } from "../rules/state.js";
import { say } from "./say.js";
import { formatNumber, grouped, signed } from "./words.js";

/**
 * A score, a total or a target as it is written under its rules. Digits are tiles side by side, so
 * they take no thousands separator.
 */
export function scoreText(
  { scoring }: Pick<Rules, "scoring">,
  score: number,
  decimals = 0,
): string {
  return formatNumber(score, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    useGrouping: scoring !== "digits",
  });
}

/** What ranks the players beside their totals, such as chips: a title, and a figure by seat. */
export function standingColumn(game: Game): { title: string; cells: string[] } | null {
  const { unit, of } = formatOf(game.rules).standing;
  if (unit === "total") return null;
  return {
    title: say(`standing.${unit}`),
    cells: of(game).map((figure) => (formatOf(game.rules).pot ? signed : grouped)(figure)),
  };
}
