import { ALL_ROLLS, type DiceCount } from "../rules/box/dice.js";
import { fittingRolls } from "../rules/box/moves.js";
import type { TileSet } from "../rules/box/tiles.js";
import { isWithin, setOf, sumOf, type Tiles, tileBit, without } from "../rules/box/tiles.js";
import type { Game } from "../rules/state.js";
import type { TurnAnalysis } from "../solver/analysis.js";
import { isTied } from "../solver/goal.js";
import type { RatedChoice } from "./choices.js";

/** A figure for the better choice, and the same figure for the one that it is compared with. */
interface Contrast {
  readonly better: number;
  readonly worse: number;
}

/** Why one choice beats another: a fact about the two, computed from the position. */
export type Reason =
  /** There is no other choice; or none that makes a difference to the goal. */
  | { readonly kind: "forced" | "tied" }
  /** The move wins the match whatever is rolled next. */
  | { readonly kind: "safe" }
  /** The next roll fits more often, in so many of `outOf` rolls. */
  | (Contrast & { readonly kind: "fits"; readonly outOf: number; readonly keeps: Tiles })
  /** The tiles left score less if the next roll is dead. */
  | (Contrast & { readonly kind: "leaves-less" })
  /** These dice fit no more often, but on average a roll that fits leaves a lower score. */
  | (Contrast & { readonly kind: "shuts-higher" })
  /** The box is shut more often; or else, the goal's own value is higher. */
  | (Contrast & { readonly kind: "shuts-more" | "value"; readonly keeps: Tiles });

function isHigher(a: number, b: number): boolean {
  return a > b && !isTied(a, b);
}

/** The board that a choice leads to, and the dice that are then rolled. */
function nextRollAfter(
  analysis: TurnAnalysis,
  game: Game,
  choice: RatedChoice,
): { open: TileSet; dice: DiceCount } {
  if ("dice" in choice) return { open: setOf(game.open), dice: choice.dice };
  const open = without(setOf(game.open), setOf(choice.tiles));
  return { open, dice: analysis.rankDice(open)[0]?.dice ?? 2 };
}

/** The mean score of the tiles left by the best answer to a roll that fits. NaN if none does. */
function meanLeftByFit(analysis: TurnAnalysis, open: TileSet, dice: DiceCount): number {
  const scores = ALL_ROLLS[dice].flatMap((roll) => {
    const [best] = analysis.rankMoves(open, roll);
    return best ? analysis.ending(without(open, setOf(best.tiles))).expectedScore : [];
  });
  return sumOf(scores) / scores.length;
}

/** The plainest true statement in favour of `better` over `worse`, which costs something. */
export function reasonFor(
  analysis: TurnAnalysis,
  game: Game,
  better: RatedChoice,
  worse: RatedChoice,
): Reason {
  const [next, other] = [better, worse].map((choice) => nextRollAfter(analysis, game, choice));
  const keeps =
    "tiles" in worse ? worse.tiles.filter((tile) => isWithin(tileBit(tile), next.open)) : [];
  const [ending, otherEnding] = [analysis.ending(next.open), analysis.ending(other.open)];
  const playsToWin = analysis.goal === "win";
  if (playsToWin && analysis.unit === "chance" && analysis.exact && ending.value === 1) {
    return { kind: "safe" };
  }

  const outOf = ALL_ROLLS[next.dice === 1 && other.dice === 1 ? 1 : 2].length;
  const [fits, otherFits] = [next, other].map(
    ({ open, dice }) => (fittingRolls(game.rules, open, dice) * outOf) / ALL_ROLLS[dice].length,
  );
  if (fits > otherFits) return { kind: "fits", better: fits, worse: otherFits, outOf, keeps };

  if (ending.expectedScore < otherEnding.expectedScore && ending.value > otherEnding.value) {
    return { kind: "leaves-less", better: ending.expectedScore, worse: otherEnding.expectedScore };
  }
  const scoresLess = better.expectedScore < worse.expectedScore;
  if ("dice" in better && analysis.goal !== "shut" && scoresLess) {
    const [left, otherLeft] = [next, other].map(({ open, dice }) =>
      meanLeftByFit(analysis, open, dice),
    );
    if (isHigher(otherLeft, left)) return { kind: "shuts-higher", better: left, worse: otherLeft };
  }
  // Where a lower average is not behind the better chance to win, a shut box may be.
  if (playsToWin && !scoresLess && isHigher(better.shutChance, worse.shutChance)) {
    return { kind: "shuts-more", better: better.shutChance, worse: worse.shutChance, keeps };
  }
  return { kind: "value", better: better.value, worse: worse.value, keeps };
}
