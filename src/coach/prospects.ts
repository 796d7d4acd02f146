import type { GameRecord } from "../record/record.js";
import { layoutOf } from "../rules/box/layouts.js";
import { setOf } from "../rules/box/tiles.js";
import { seatsToPlay } from "../rules/match.js";
import type { Game } from "../rules/state.js";
import { analyseTurn, matchOdds } from "../solver/analysis.js";
import type { Goal } from "../solver/goal.js";
import { rankChoices } from "./choices.js";
import { positionsOf } from "./positions.js";
import { type Review, reviewing } from "./review.js";

function valueInTurn(game: Game, goal: Goal): number {
  return rankChoices(analyseTurn(game, goal), game)[0].value;
}

/** The value of a seat's turn as it stands, or null if it has none under way. */
function valueUnderWay(game: Game, seat: number, goal: Goal): number | null {
  if (game.outcome || !seatsToPlay(game).includes(seat)) return null;
  if (seat === game.seat) return valueInTurn(game, goal);
  return game.boxes ? analyseTurn(game, goal).prospect(setOf(game.boxes[seat])).value : null;
}

/** Minus each player's expected total over the turns that they play in this record. */
function expectedTotals(positions: readonly Game[]): number[][] {
  const [start] = positions;
  const par = valueInTurn(start, "score");
  const turnsLeft = start.totals.map(() => 0);
  for (const { endedTurn } of positions) if (endedTurn) turnsLeft[endedTurn.seat]++;
  const last = positions[positions.length - 1];
  for (const seat of turnsLeft.keys())
    if (valueUnderWay(last, seat, "score") !== null) turnsLeft[seat]++;
  return positions.map((game) => {
    if (game.endedTurn) turnsLeft[game.endedTurn.seat]--;
    return game.totals.map((total, seat) => {
      const drift = (valueUnderWay(game, seat, "score") ?? par) - par;
      return turnsLeft[seat] * par + drift - total;
    });
  });
}

/** Each player's chance of shutting the box in their latest turn, or else in their first. */
function shutChances(positions: readonly Game[]): number[][] {
  const [start] = positions;
  const par = analyseTurn(start, "shut").prospect(layoutOf(start.rules).start).value;
  let chances = start.totals.map(() => par);
  return positions.map((game) => {
    const { endedTurn } = game;
    if (endedTurn) chances = chances.with(endedTurn.seat, endedTurn.score === 0 ? 1 : 0);
    else chances = chances.map((chance, seat) => valueUnderWay(game, seat, "shut") ?? chance);
    return chances;
  });
}

export interface Findings {
  readonly review: Review;
  /** Every seat's prospects, as values, at each of `positionsOf(record)`. */
  readonly prospects: readonly (readonly number[])[];
}

/** Reviews a checked record with its graph, and pauses often with the share that is done. */
export function* reviewingWithProspects(
  record: GameRecord,
  goal: Goal,
): Generator<number, Findings> {
  const playsToWin = goal === "win" && record.players.length > 1;
  const odds: number[][] = [];
  const run = reviewing(record, goal);
  for (let judged = 0; ; judged++) {
    const next = run.next();
    if (next.done) {
      const inTurns = goal === "shut" ? shutChances : expectedTotals;
      return { review: next.value, prospects: playsToWin ? odds : inTurns(positionsOf(record)) };
    }
    // The odds are taken now, while the solver still holds this turn. Chips stay at 0 outside a
    // pot match; in one, the odds are what this round adds to them.
    const game = next.value;
    if (playsToWin)
      odds.push(matchOdds(game).values.map((value, seat) => value + game.chips[seat]));
    yield judged / (record.actions.length + 1);
  }
}
