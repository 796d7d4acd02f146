import { habitOf } from "../bots/levels.js";
import { type GameRecord, isCovered } from "../record/record.js";
import { legalSets } from "../rules/box/moves.js";
import { setOf, sumOf, tilesOf } from "../rules/box/tiles.js";
import { BOT_LEVELS, type BotLevel } from "../rules/players.js";
import type { Choice, Game } from "../rules/state.js";
import { isTied } from "../solver/goal.js";
import { placeOf } from "./choices.js";
import { ENOUGH_DECISIONS, isUnforced } from "./grade.js";
import { bearsOn, choiceAfter, IDEAS, type Idea } from "./lessons.js";
import { positionsOf } from "./positions.js";
import { reviewGame } from "./review.js";

/** By how many of the computers a player equals or beats. */
const LEVELS = ["beginner", "beginner", "steady", "strong", "flawless"] as const;

export interface Assessment {
  readonly decisions: number;
  readonly level: (typeof LEVELS)[number] | null;
  readonly exact: boolean;
  /** Per decision. */
  readonly error: number;
  /** What each would give away per decision, on average, in the very same positions. */
  readonly computers: readonly { bot: BotLevel; error: number }[];
  /** The lesson that would have saved most, if any would have saved anything. */
  readonly lesson: Idea | null;
}

interface Decision {
  readonly game: Game;
  readonly cost: number;
  readonly exact: boolean;
  costOf(choice: Choice): number;
}

function decisionsIn(record: GameRecord, seats: readonly number[]): Decision[] {
  const positions = positionsOf(record);
  return reviewGame(record, "win").steps.flatMap(({ action, seat, grade, cost, advice }) => {
    if (!seats.includes(seat) || !isUnforced(grade) || isCovered(record.actions[action])) return [];
    const { choices, exact } = advice;
    const costOf = (choice: Choice): number => choices[placeOf(choice, choices)].cost;
    return { game: positions[action], cost, exact, costOf };
  });
}

function costTo(bot: BotLevel, { game: { rules, open, roll }, costOf }: Decision): number {
  if (bot === "perfect") return 0;
  const [habit, board] = [habitOf(bot, rules), setOf(open)];
  if (!roll) {
    const one = habit.oneDieChance(board);
    return one * costOf({ dice: 1 }) + (1 - one) * costOf({ dice: 2 });
  }
  const sets = legalSets(rules, board, roll);
  const chances = habit.pickChances(sets.length);
  return sumOf(sets.map((set, place) => chances[place] * costOf({ tiles: tilesOf(set) })));
}

/** A lesson is credited with what it saves of an error beyond the lessons before it. */
function mostHelpful(decisions: readonly Decision[]): Idea | null {
  const saved = IDEAS.map(() => 0);
  for (const { game, cost, costOf } of decisions) {
    let left = cost;
    for (const [index, idea] of IDEAS.entries()) {
      if (!bearsOn(idea, game)) continue;
      const after = Math.min(left, costOf(choiceAfter(idea, game)));
      saved[index] += left - after;
      left = after;
    }
  }
  const most = Math.max(...saved);
  return most > 0 ? IDEAS[saved.indexOf(most)] : null;
}

/** A player's level, from their seats in checked records. All must be judged in one unit. */
export function assess(
  games: readonly { record: GameRecord; seats: readonly number[] }[],
): Assessment {
  const decisions = games.flatMap(({ record, seats }) => decisionsIn(record, seats));
  const mean = (cost: (decision: Decision) => number): number =>
    sumOf(decisions.map(cost)) / Math.max(1, decisions.length);
  const error = mean(({ cost }) => cost);
  const computers = BOT_LEVELS.map((bot) => ({ bot, error: mean((each) => costTo(bot, each)) }));
  const matched = computers.filter((bot) => error < bot.error || isTied(error, bot.error));
  return {
    decisions: decisions.length,
    level: decisions.length < ENOUGH_DECISIONS ? null : LEVELS[matched.length],
    exact: decisions.every(({ exact }) => exact),
    error,
    computers,
    lesson: mostHelpful(decisions),
  };
}
