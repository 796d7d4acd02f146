import { setOf, without } from "../rules/box/tiles.js";
import { formatOf } from "../rules/formats/index.js";
import { rulesKey } from "../rules/presets.js";
import type { Game } from "../rules/state.js";
import { endingsUnder } from "./follow.js";
import type { Goal, Unit } from "./goal.js";
import { stakesOf } from "./match/choose-method.js";
import { finalShares, type Stakes } from "./match/stakes.js";
import { recent } from "./recent.js";
import { modelOf } from "./turn-model.js";
import { aimAt, planFor, planTurn, type TurnPlan } from "./turn-plan.js";

/** Best play from any board of one turn of a match. */
export interface TurnAnalysis extends TurnPlan {
  /** The goal in effect: alone at the table, `win` is `score`. */
  readonly goal: Goal;
  /** False where the match is too large to solve, and values are estimates. */
  readonly exact: boolean;
  readonly unit: Unit;
}

/** Each seat's prospects, when all play to win. */
export interface MatchOdds {
  readonly exact: boolean;
  readonly unit: Exclude<Unit, "points">;
  /** By seat: the share of the win, or in a pot match the chips to gain or lose in this round. */
  readonly values: number[];
}

const turns = recent<{ stakes: Stakes; analysis: TurnAnalysis }>(8);

function unitOf({ rules }: Game): MatchOdds["unit"] {
  return formatOf(rules).pot ? "chips" : "chance";
}

function turnToWin(game: Game): { stakes: Stakes; analysis: TurnAnalysis } {
  const { rules, round, seat, totals, roundScores, out, pot } = game;
  return turns([rulesKey(rules), round, seat, totals, roundScores, out, pot].join(" "), () => {
    const model = modelOf(rules);
    const stakes = stakesOf(model, game);
    const worth = Float64Array.from(stakes.after, (values) => values[seat]);
    const plan = planTurn(model, aimAt(model, worth));
    return { stakes, analysis: { ...plan, goal: "win", exact: stakes.exact, unit: unitOf(game) } };
  });
}

/** Best play in the turn of `game.seat`. With no rival or no match left, `win` is `score`. */
export function analyseTurn(game: Game, goal: Goal): TurnAnalysis {
  if (goal === "win" && game.totals.length > 1 && !game.outcome) return turnToWin(game).analysis;
  if (goal === "shut") return { ...planFor(game.rules, goal), goal, exact: true, unit: "chance" };
  return { ...planFor(game.rules, "score"), goal: "score", exact: true, unit: "points" };
}

/** Every seat's prospects at any position. A finished pot match has no more chips to gain. */
export function matchOdds(game: Game): MatchOdds {
  const unit = unitOf(game);
  if (game.outcome || game.totals.length === 1) {
    const winners = unit === "chips" ? [] : (game.outcome?.winners ?? [0]);
    return { exact: true, unit, values: finalShares(game, winners) };
  }
  const { stakes, analysis } = turnToWin(game);
  let open = setOf(game.open);
  if (game.roll) open = without(open, setOf(analysis.rankMoves(open, game.roll)[0].tiles));
  const values = game.totals.map(() => 0);
  endingsUnder(analysis.model, analysis.policy, open).forEach((chance, rank) => {
    if (chance === 0) return;
    const after = stakes.after[rank];
    for (let seat = 0; seat < values.length; seat++) values[seat] += chance * after[seat];
  });
  return { exact: stakes.exact, unit, values };
}
