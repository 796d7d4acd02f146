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

/** Where a player stands in the match, in a word or two: "Total 12". Empty for a single round. */
export function standingText(game: Game, seat: number): string {
  const { isOneRound, standing } = formatOf(game.rules);
  if (isOneRound) return "";
  const count = standing.of(game)[seat];
  const figure = standingColumn(game)?.cells[seat] ?? scoreText(game.rules, count);
  return say("standing.brief", { unit: standing.unit, count, figure });
}
