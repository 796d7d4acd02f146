import { formatOf } from "../rules/formats/index.js";
import type { Rules } from "../rules/settings.js";
import type { Game, Turn } from "../rules/state.js";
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

/** A seat's total, or a dash before its first turn: a 0 would be a perfect score. */
export function totalText(
  { game, turns }: { game: Game; turns: readonly Turn[] },
  seat: number,
): string {
  return turns.some((turn) => turn.seat === seat) ? scoreText(game.rules, game.totals[seat]) : "–";
}

/** A player's total, chips, wins or points, whichever the format ranks by. A dash before their first turn. */
export function standingFigure(rules: Rules, figure: number | null): string {
  if (figure === null) return "–";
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

/** Where a player stands in the match, in a word or two: "Total 12". Empty if there is none. */
export function standingText(game: Game, seat: number): string {
  const { isOneRound, standing } = formatOf(game.rules);
  const hasNoTotal =
    standing.unit === "total" && game.round === 0 && game.roundScores[seat] === null;
  if (isOneRound || hasNoTotal) return "";
  const count = standing.of(game)[seat];
  const figure = standingFigure(game.rules, count);
  return say("standing.brief", { unit: standing.unit, count, figure });
}
