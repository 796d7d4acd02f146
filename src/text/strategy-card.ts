import type { Exception } from "../coach/card/move-rule.js";
import type { StrategyCard } from "../coach/card/strategy-card.js";
import { tilesOf } from "../rules/box/tiles.js";
import { decimal } from "./figures.js";
import { describeRule } from "./rules.js";
import { say, sayParts, sentences } from "./say.js";
import { listOf } from "./words.js";

/** A row's note, around its move as the page draws it: "If 6 and 8 are shut, try 1+4 first." */
export function describeException<Part>(exception: Exception, move: Part): (Part | string)[] {
  const [open, shut] = [tilesOf(exception.open), tilesOf(exception.shut)];
  const values = {
    open: listOf(open),
    openCount: open.length,
    shut: listOf(shut),
    shutCount: shut.length,
    move,
  };
  if (shut.length === 0) return sayParts<"card.ifOpen", Part>("card.ifOpen", values);
  if (open.length === 0) return sayParts<"card.ifShut", Part>("card.ifShut", values);
  return sayParts<"card.ifBoth", Part>("card.ifBoth", values);
}

/** How many dice to roll, leaving aside the card's list of boards that are exceptions. */
export function describeDiceRule({ rules, dice }: StrategyCard): string {
  if (!dice) return sentences(say("card.noDiceChoice"), describeRule("oneDie", rules));
  return say("card.diceRule", { upTo: dice.upTo });
}

/** A cost with at least two digits that are not 0, so that a small one never reads as none. */
function costFigure(cost: number): string {
  return decimal(cost, Math.max(cost < 100 ? 2 : 0, 1 - Math.floor(Math.log10(cost))));
}

/** What following the card costs against best play. */
export function describeCost({ goal, cost }: StrategyCard): string {
  if (cost === 0) return say("card.costsNothing");
  return goal === "score"
    ? say("card.costsPoints", { figure: costFigure(cost) })
    : say("card.costsShutBoxes", { figure: costFigure(cost * 1000) });
}
