import type { DiceRule } from "../coach/card/dice-rule.js";
import type { Exception } from "../coach/card/move-rule.js";
import type { StrategyCard } from "../coach/card/strategy-card.js";
import { type TileSet, tilesOf } from "../rules/box/tiles.js";
import { decimal } from "./figures.js";
import { describeRule } from "./rules.js";
import { listOf } from "./words.js";

/** When an exception holds: "If 6 and 8 are shut", "If 5 is open and 4 is shut". */
export function describeCondition({ open, shut }: Exception): string {
  const clause = (set: TileSet, state: string): string[] => {
    const tiles = tilesOf(set);
    return set === 0 ? [] : [`${listOf(tiles)} ${tiles.length > 1 ? "are" : "is"} ${state}`];
  };
  return `If ${listOf([...clause(open, "open"), ...clause(shut, "shut")])}`;
}

function describeThreshold({ upTo }: DiceRule): string {
  if (upTo === 0) return "Roll two dice, even once the box is low.";
  const when = upTo === 1 ? "just the 1 is open" : `the open tiles add up to ${upTo} or less`;
  return `Once the box is low, roll one die if ${when}, and otherwise two.`;
}

/** How many dice to roll, leaving aside the card's list of boards that are exceptions. */
export function describeDiceRule({ rules, dice }: StrategyCard): string {
  if (dice) return describeThreshold(dice);
  return `There is no choice. ${describeRule("oneDie", rules)}`;
}

/** A cost with at least two digits that are not 0, so that a small one never reads as none. */
function costFigure(cost: number): string {
  return decimal(cost, Math.max(cost < 100 ? 2 : 0, 1 - Math.floor(Math.log10(cost))));
}

/** What following the card costs against best play. */
export function describeCost({ goal, cost }: StrategyCard): string {
  if (cost === 0) return "Following this card costs nothing: it does as well as best play.";
  const price =
    goal === "score"
      ? `${costFigure(cost)} points a turn`
      : `${costFigure(cost * 1000)} shut boxes in 1,000 turns`;
  return `Following this card costs ${price} against best play, on average.`;
}
