import { ALL_ROLLS, type RandomWords, randomBelow } from "../rules/box/dice.js";
import { allowedDice, legalSets } from "../rules/box/moves.js";
import { NO_TILES, without } from "../rules/box/tiles.js";
import type { Rules } from "../rules/settings.js";
import { figuresOf, type TurnFigures } from "../solver/distribution.js";
import { evaluatePlay, type Play } from "../solver/evaluate.js";
import { endingsUnder } from "../solver/follow.js";
import { recent } from "../solver/recent.js";
import type { Policy } from "../solver/sweep.js";
import { type TurnModel, topRank } from "../solver/turn-model.js";
import { planFor } from "../solver/turn-plan.js";
import { draw, drawDice, type Habit, habitOf } from "./levels.js";
import { type StepTable, stepTableOf } from "./step-table.js";
import { STRATEGY_NAMES, type StrategyName } from "./strategy-names.js";
import { walk } from "./walk.js";

/** Plays whole turns from the start, and adds each to the count of its score, by rank. */
export interface Simulator {
  /** About as many turns as take a few hundredths of a second. */
  readonly batch: number;
  /** No turn can end on a higher rank. */
  readonly worstRank: number;
  play(turns: number, random: RandomWords, counts: Float64Array): void;
}

export function builtInStrategy(rules: Rules, name: StrategyName): Policy | Habit {
  if (name === "score" || name === "shut") return planFor(rules, name).policy;
  return name === "perfect" ? planFor(rules, "score").policy : habitOf(name, rules);
}

/** What simulated turns settle on, worked out with no sampling. */
export function exactFigures(model: TurnModel, play: Policy | Play): TurnFigures {
  return figuresOf(model, "next" in play ? endingsUnder(model, play) : evaluatePlay(model, play));
}

const tables = recent<StepTable>(STRATEGY_NAMES.length);

export function builtInSimulator(
  model: TurnModel,
  name: StrategyName,
  strategy: Policy | Habit,
): Simulator {
  const table = tables(`${model.key} ${name}`, () => stepTableOf(model, strategy));
  return {
    batch: 2 ** 20,
    worstRank: table.worstRank,
    play: (turns, random, counts) => walk(model, table, turns, random, counts),
  };
}

/** A user's own functions cannot be tabulated: they are asked at every choice, and may have a memory or dice of their own. */
export function ownSimulator(model: TurnModel, play: Play): Simulator {
  const { rules, layout, rankOf } = model;
  const playTurn = (random: RandomWords): number => {
    let open = layout.start;
    while (open !== NO_TILES) {
      const allowed = allowedDice(rules, open);
      const dice = allowed.length === 1 ? allowed[0] : drawDice(play.oneDieChance(open), random);
      const roll = ALL_ROLLS[dice][randomBelow(ALL_ROLLS[dice].length, random)];
      const sets = legalSets(rules, open, roll);
      if (sets.length === 0) break;
      open = without(open, sets[draw(play.moveChances(open, roll, sets), random)]);
    }
    return rankOf[layout.indexOf(open)];
  };
  return {
    batch: 2 ** 14,
    worstRank: topRank(model),
    play(turns, random, counts) {
      for (let turn = 0; turn < turns; turn++) counts[playTurn(random)]++;
    },
  };
}
