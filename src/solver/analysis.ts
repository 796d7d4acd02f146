import type { Roll } from "../rules/box/dice.js";
import type { TileSet } from "../rules/box/tiles.js";
import { setOf, without } from "../rules/box/tiles.js";
import { formatOf } from "../rules/formats/index.js";
import { rulesKey } from "../rules/presets.js";
import type { Game } from "../rules/state.js";
import { endingsUnder } from "./follow.js";
import type { Goal, Unit } from "./goal.js";
import { stakesOf } from "./match/choose-method.js";
import { isPassingDuel, planPassingDuel } from "./match/passing-duel.js";
import { finalShares } from "./match/stakes.js";
import { recent } from "./recent.js";
import type { TurnModel } from "./turn-model.js";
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

interface TurnToWin {
  readonly analysis: TurnAnalysis;
  /** Every seat's prospects when the player to act has these tiles open, and this roll to answer. */
  values(open: TileSet, roll: Roll | null): number[];
}

const turns = recent<TurnToWin>(8);

function unitOf({ rules }: Game): MatchOdds["unit"] {
  return formatOf(rules).pot ? "chips" : "chance";
}

function turnForStakes(model: TurnModel, game: Game): TurnToWin {
  const { exact, after } = stakesOf(model, game);
  const plan = planTurn(
    model,
    aimAt(
      model,
      Float64Array.from(after, (values) => values[game.seat]),
    ),
  );
  return {
    analysis: { ...plan, goal: "win", exact, unit: unitOf(game) },
    values(open, roll) {
      const left = roll ? without(open, setOf(plan.rankMoves(open, roll)[0].tiles)) : open;
      const values = game.totals.map(() => 0);
      endingsUnder(model, plan.policy, left).forEach((chance, rank) => {
        if (chance === 0) return;
        for (let seat = 0; seat < values.length; seat++) values[seat] += chance * after[rank][seat];
      });
      return values;
    },
  };
}

function turnInPassingDuel(model: TurnModel, game: Game): TurnToWin {
  const { plan, whole } = planPassingDuel(model, game);
  return {
    analysis: { ...plan, goal: "win", exact: true, unit: unitOf(game) },
    values(open, roll) {
      const { value } = roll ? plan.rankMoves(open, roll)[0] : plan.prospect(open);
      return game.out.map((out, seat) => (seat === game.seat ? value : out ? 0 : whole - value));
    },
  };
}

function turnToWin(game: Game): TurnToWin {
  const { rules, round, seat, totals, roundScores, out, pot, wins, points, boxes } = game;
  const key = [
    rulesKey(rules),
    round,
    seat,
    totals,
    roundScores,
    out,
    pot,
    wins,
    points,
    boxes?.map(setOf),
  ];
  return turns(key.join(" "), () => {
    const model = modelOf(rules);
    return (isPassingDuel(model, game) ? turnInPassingDuel : turnForStakes)(model, game);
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
  const { analysis, values } = turnToWin(game);
  return { exact: analysis.exact, unit, values: values(setOf(game.open), game.roll) };
}
