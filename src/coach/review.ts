import { type GameRecord, hintsOf } from "../record/record.js";
import type { Roll } from "../rules/box/dice.js";
import { setOf, sumOf, type Tiles } from "../rules/box/tiles.js";
import { isWholeTurn } from "../rules/game.js";
import type { Action, Game, WholeTurn } from "../rules/state.js";
import { analyseTurn } from "../solver/analysis.js";
import { type Goal, isTied } from "../solver/goal.js";
import { choiceIn, placeOf } from "./choices.js";
import { type Grade, gradeOf, isUnforced, yardstick } from "./grade.js";
import { type Hint, hintFor, type Measure } from "./hint.js";
import { positionsOf } from "./positions.js";

/** A roll or a shut, judged. A roll's decision is its number of dice. */
export interface ReviewStep {
  /** The action's index in the record, from 0. */
  readonly action: number;
  readonly seat: number;
  readonly round: number;
  /** The tiles open before the action. */
  readonly open: Tiles;
  /** The roll that was made, or that the shut answered. */
  readonly roll: Roll;
  /** What the coach would have said, with the best choice compared with any error made. */
  readonly advice: Hint;
  /** The place in `advice.choices` of the choice made. */
  readonly chosen: number;
  readonly grade: Grade;
  /** The best value minus the chosen one. */
  readonly cost: number;
  /** The value after a roll minus the value before it. Null for a shut. */
  readonly luck: number | null;
  /** Whether a hint was shown first. */
  readonly hinted: boolean;
}

/**
 * One player's turns with dice: a turn under way, or on a real box, does not count. One that was
 * cut short has no score, so it counts only for goal `win`.
 */
export interface PlayerReview {
  readonly turns: number;
  /** The sum of those turns' values before their first rolls. They came to this + luck − cost. */
  readonly startValue: number;
  readonly luck: number;
  readonly cost: number;
  /** The decisions that mattered: neither forced nor tied. They bear all of the cost. */
  readonly decisions: number;
  readonly errors: number;
  /** How many hints the player saw, in any turn. */
  readonly hints: number;
  /** The actions of the best and the worst roll, if any was better or worse than average. */
  readonly luckiest: number | null;
  readonly unluckiest: number | null;
}

/** A game split into luck and judgement. Higher values are better, so points are negated. */
export interface Review extends Measure {
  /** What a player has at stake, in `unit`: the scale on which errors are graded. */
  readonly yardstick: number;
  readonly hintsUsed: boolean;
  /** By seat. */
  readonly players: readonly PlayerReview[];
  /** One for each `roll` and `shut` action, in order. */
  readonly steps: readonly ReviewStep[];
}

type Judgement = Omit<ReviewStep, "action" | "hinted">;

function luckOf(before: Game, goal: Goal, roll: Roll, valueBefore: number): number {
  const analysis = analyseTurn(before, goal);
  const open = setOf(before.open);
  const { value } = analysis.rankMoves(open, roll)[0] ?? analysis.ending(open);
  return isTied(value, valueBefore) ? 0 : value - valueBefore;
}

function judge(before: Game, action: Exclude<Action, WholeTurn>, goal: Goal): Judgement {
  const isRoll = "roll" in action;
  const choice = choiceIn(action);
  const advice = hintFor(before, goal, choice);
  const chosen = placeOf(choice, advice.choices);
  const { cost, value } = advice.choices[chosen];
  return {
    seat: before.seat,
    round: before.round,
    open: before.open,
    roll: isRoll ? action.roll : (before.roll ?? []),
    advice,
    chosen,
    grade: gradeOf(before, advice, cost),
    cost,
    luck: isRoll ? luckOf(before, goal, action.roll, value) : null,
  };
}

/** The action of the roll whose luck goes furthest in a direction. */
function extremeRoll(steps: readonly ReviewStep[], direction: 1 | -1): number | null {
  let extreme = { action: null as number | null, size: 0 };
  for (const { action, luck } of steps) {
    const size = (luck ?? 0) * direction;
    if (size > extreme.size) extreme = { action, size };
  }
  return extreme.action;
}

function summarise(turns: readonly ReviewStep[][], hints: number): PlayerReview {
  const steps = turns.flat();
  return {
    turns: turns.length,
    startValue: sumOf(turns.map(([{ advice }]) => advice.choices[0].value)),
    luck: sumOf(steps.map(({ luck }) => luck ?? 0)),
    cost: sumOf(steps.map(({ cost }) => cost)),
    decisions: steps.filter(({ grade }) => isUnforced(grade)).length,
    errors: steps.filter(({ cost }) => cost > 0).length,
    hints,
    luckiest: extremeRoll(steps, 1),
    unluckiest: extremeRoll(steps, -1),
  };
}

/** Reviews a checked record an action at a time, and pauses at each position on the way. */
export function* reviewing(record: GameRecord, goal: Goal): Generator<Game, Review> {
  const hinted = new Set(hintsOf(record));
  const seats = record.players.map(() => ({ turns: [] as ReviewStep[][], hints: 0 }));
  const steps: ReviewStep[] = [];

  const positions = positionsOf(record);
  for (const [index, before] of positions.entries()) {
    yield before;
    const seat = seats[before.seat];
    if (hinted.has(index)) seat.hints++;
    const action = record.actions.at(index);
    if (!action || isWholeTurn(action)) continue;
    const step = { action: index, ...judge(before, action, goal), hinted: hinted.has(index) };
    steps.push(step);
    const latest = seat.turns.at(-1);
    if (latest?.[0].round === step.round) latest.push(step);
    else seat.turns.push([step]);
  }

  const [start, end] = [positions[0], positions[positions.length - 1]];
  // Where the dice pass after every roll, a round or the match can end before a turn does.
  const counts = ({ action, round }: ReviewStep): boolean =>
    positions[action + 1].endedTurn !== null ||
    (goal === "win" && (end.outcome !== null || round < end.round));
  const first = steps[0]?.advice ?? analyseTurn(start, goal);
  const exact = first.exact && steps.every(({ advice }) => advice.exact);
  const measure = { goal: first.goal, unit: first.unit, exact };
  return {
    ...measure,
    yardstick: yardstick(start, measure),
    hintsUsed: hinted.size > 0,
    players: seats.map(({ turns, hints }) =>
      summarise(
        turns.filter((turn) => turn.some(counts)),
        hints,
      ),
    ),
    steps,
  };
}

/** Judges every roll and decision of a checked record. `onProgress` hears the share that is done. */
export function reviewGame(
  record: GameRecord,
  goal: Goal,
  onProgress?: (share: number) => void,
): Review {
  const run = reviewing(record, goal);
  for (let judged = 0; ; judged++) {
    const next = run.next();
    if (next.done) return next.value;
    onProgress?.(judged / (record.actions.length + 1));
  }
}
