import { formatOf } from "../rules/formats/index.js";
import type { Rules } from "../rules/settings.js";
import type { Game } from "../rules/state.js";
import { say } from "./say.js";
import { formatNumber, signed } from "./words.js";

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

/** A player's total, chips, wins or points, whichever the format ranks by. */
export function standingFigure(rules: Rules, figure: number): string {
  return formatOf(rules).standing.isBalance ? signed(figure) : scoreText(rules, figure);
}

/** What ranks the players beside their totals, such as chips: a title, and a figure by seat. */
export function standingColumn(game: Game): { title: string; cells: string[] } | null {
  const { unit, of } = formatOf(game.rules).standing;
  if (unit === "total") return null;
  return {
    title: say(`standing.${unit}`),
    cells: of(game).map((figure) => standingFigure(game.rules, figure)),
  };
}

/** Where a player stands in the match, in a word or two: "Total 12". Empty for a single round. */
export function standingText(game: Game, seat: number): string {
  const { isOneRound, standing } = formatOf(game.rules);
  if (isOneRound) return "";
  const count = standing.of(game)[seat];
  const figure = standingFigure(game.rules, count);
  return say("standing.brief", { unit: standing.unit, count, figure });
}
