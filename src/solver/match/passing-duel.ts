// A deciding round between two who pass the dice after every roll. A position is a pair of boards.
import { ALL_ROLLS } from "../../rules/box/dice.js";
import type { TileSet } from "../../rules/box/tiles.js";
import { NO_TILES, setOf, sumOf, without } from "../../rules/box/tiles.js";
import { rivalsOf, seatsOf } from "../../rules/formats/format.js";
import { formatOf } from "../../rules/formats/index.js";
import { boxOf, seatsToPlay } from "../../rules/match.js";
import type { Game } from "../../rules/state.js";
import type { Moves } from "../move-graph.js";
import { KIND_SHIFT } from "../move-graph.js";
import { recent } from "../recent.js";
import { emptyPlay, sweep } from "../sweep.js";
import type { TurnModel } from "../turn-model.js";
import type { Prospect, TurnPlan } from "../turn-plan.js";
import { aimAt, bestFirst, planFor } from "../turn-plan.js";
import type { Prizes } from "./stakes.js";
import { prizesOf } from "./stakes.js";

/** Ten tiles have a million pairs of boards. */
const MOST_BOARDS_TO_PAIR = 1024;

/** One player's values. What is not theirs goes to the other, so each side's tables answer the other's. */
interface Side {
  /** To roll, by their own board and then the other's, which may just have been shut. */
  readonly toRoll: Float64Array;
  /** To roll on alone, by the rank that the other is stuck on and then by their own board. */
  readonly alone: Float64Array[];
}

const BOARD_MASK = (1 << KIND_SHIFT) - 1;

const solvedPairs = recent<[Side, Side]>(1);

/** What a player gets, alone, against each score. They are `lead` points ahead before this round. */
function aloneValues(
  model: TurnModel,
  { prize, fee, onShut }: Prizes,
  lead: number,
): Float64Array[] {
  const play = emptyPlay(model);
  return Array.from(model.scores, (stuckOn) => {
    const worth = model.scores.map(
      (score) => (prize * (1 + Math.sign(stuckOn + lead - score))) / 2 - fee,
    );
    if (onShut) worth[0] = onShut.prize - onShut.fee;
    return sweep(model, aimAt(model, worth), play).value.slice();
  });
}

/** The rival's mean value after a roll from `board` and its best move. `after` is theirs, by the board left. */
function leftToRival(
  moves: Moves,
  board: number,
  after: Float64Array,
  at: number,
  ifDead: number,
  least: Float64Array,
): number {
  const { chances, usual, firstOther, others } = moves;
  const kinds = chances.length;
  for (let kind = 0; kind < kinds; kind++) {
    const next = usual[board * kinds + kind];
    least[kind] = next === board ? ifDead : after[at + next];
  }
  for (let index = firstOther[board]; index < firstOther[board + 1]; index++) {
    const kind = others[index] >> KIND_SHIFT;
    least[kind] = Math.min(least[kind], after[at + (others[index] & BOARD_MASK)]);
  }
  let mean = 0;
  for (let kind = 0; kind < kinds; kind++) mean += chances[kind] * least[kind];
  return mean;
}

/** Both sides, the one who is `lead` points ahead first. A pair needs only pairs with one lower board. */
function solvePairs(model: TurnModel, prizes: Prizes, lead: number): [Side, Side] {
  const { graph, rankOf } = model;
  const { boards, moves } = graph;
  const whole = prizes.prize - 2 * prizes.fee;
  const sideWith = (ahead: number): Side => {
    const alone = aloneValues(model, prizes, ahead);
    const toRoll = new Float64Array(boards * boards);
    const { onShut } = prizes;
    for (let own = 1; own < boards; own++)
      toRoll[own * boards] = onShut ? 0 - onShut.fee : alone[0][own];
    return { toRoll, alone };
  };
  const first = sideWith(lead);
  const second = lead === 0 ? first : sideWith(-lead);
  const least = new Float64Array(ALL_ROLLS[2].length);

  const solve = (side: Side, rival: Side, own: number, other: number): void => {
    const allowed = graph.dice[own];
    const ifDead = rival.alone[rankOf[own]][other];
    const at = other * boards;
    const byOne =
      allowed & 1 ? leftToRival(moves[1], own, rival.toRoll, at, ifDead, least) : Infinity;
    const byTwo =
      allowed & 2 ? leftToRival(moves[2], own, rival.toRoll, at, ifDead, least) : Infinity;
    side.toRoll[own * boards + other] = whole - Math.min(byOne, byTwo);
  };
  for (let high = 1; high < boards; high++) {
    for (let low = 1; low <= high; low++) {
      solve(first, second, high, low);
      solve(first, second, low, high);
      if (second === first) continue;
      solve(second, first, high, low);
      solve(second, first, low, high);
    }
  }
  return [first, second];
}

export function isPassingDuel(model: TurnModel, game: Game): boolean {
  const seats = seatsOf(game).filter((seat) => !game.out[seat]);
  const areBothInPlay = seats.length === 2 && seatsToPlay(game).length === 2;
  const isSmall = model.graph.boards <= MOST_BOARDS_TO_PAIR;
  return !!game.boxes && areBothInPlay && isSmall && formatOf(game.rules).decidedBy(game) !== null;
}

/**
 * Best play for the player to act, and what the two of them share. Beside each value stand the
 * expected score and the shut chance of play for the lowest score, which also breaks ties.
 */
export function planPassingDuel(model: TurnModel, game: Game): { plan: TurnPlan; whole: number } {
  const [rival] = rivalsOf(game);
  const prizes = prizesOf(game);
  const whole = prizes.prize - 2 * prizes.fee;
  const lead =
    formatOf(game.rules).decidedBy(game) === "scores"
      ? 0
      : game.totals[rival] - game.totals[game.seat];
  const key = [model.key, prizes.prize, prizes.fee, prizes.onShut?.prize, Math.abs(lead)].join();
  const theirs = solvedPairs(key, () => solvePairs(model, prizes, Math.abs(lead)))[
    lead < 0 ? 0 : 1
  ];

  const { layout, graph, rankOf } = model;
  const other = layout.indexOf(setOf(boxOf(game, rival)));
  const forScore = planFor(game.rules, "score");
  const afterMove = (open: TileSet): number =>
    whole - theirs.toRoll[other * graph.boards + layout.indexOf(open)];
  const ending = (open: TileSet): Prospect => ({
    ...forScore.ending(open),
    value:
      open === NO_TILES
        ? afterMove(open)
        : whole - theirs.alone[rankOf[layout.indexOf(open)]][other],
  });
  const ranked = <T extends Prospect>(choices: T[]): T[] =>
    bestFirst(choices, ({ value, expectedScore }) => [value, -expectedScore]);
  const rankMoves: TurnPlan["rankMoves"] = (open, roll) =>
    ranked(
      forScore
        .rankMoves(open, roll)
        .map((move) => ({ ...move, value: afterMove(without(open, setOf(move.tiles))) })),
    );
  const rankDice: TurnPlan["rankDice"] = (open) =>
    ranked(
      forScore.rankDice(open).map((choice) => {
        const values = ALL_ROLLS[choice.dice].map(
          (roll) => (rankMoves(open, roll)[0] ?? ending(open)).value,
        );
        return { ...choice, value: sumOf(values) / values.length };
      }),
    );
  const prospect = (open: TileSet): Prospect => rankDice(open)[0] ?? ending(open);
  return { plan: { ...forScore, prospect, ending, rankDice, rankMoves }, whole };
}
