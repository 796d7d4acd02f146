// A record's actions taken apart into turns, and put together again around a correction.
import { applyAction, isWholeTurn, seatOf, startGame } from "../../rules/game.js";
import { assertOk } from "../../rules/result.js";
import type { Action, Game } from "../../rules/state.js";
import { type GameRecord, replayRecord } from "../record.js";
import { type SheetMatch, wholeTurn } from "./match.js";
import { type Entry, isSameEnd, type Sheet, type Step } from "./sheet.js";

interface Turns {
  /** In the order in which they ended. A column is a seat. */
  readonly ended: Entry[];
  /** By seat and round. */
  readonly cutShort: Map<number, Step[]>[];
}

function saysOnlyItsEnd([{ action, hinted }]: readonly Step[]): boolean {
  const fields = Object.keys(action).filter((field) => field !== "seat");
  return isWholeTurn(action) && fields.length === 1 && !hinted;
}

export function turnsOf(record: GameRecord): Turns {
  const hints = new Set(record.hints);
  const turns: Turns = { ended: [], cutShort: record.players.map(() => new Map()) };
  replayRecord(record, (before, action, { endedTurn }, index) => {
    const [column, round] = [seatOf(before, action), before.round];
    const underWay = turns.cutShort[column];
    const steps = underWay.get(round) ?? [];
    steps.push(hints.has(index) ? { action, hinted: true } : { action });
    if (!endedTurn) return void underWay.set(round, steps);
    underWay.delete(round);
    const { open, score } = endedTurn;
    const end = open && (!isWholeTurn(action) || "open" in action) ? { open } : { score };
    turns.ended.push({ column, round, ...end, ...(!saysOnlyItsEnd(steps) && { steps }) });
  });
  return turns;
}

interface Played {
  readonly steps: readonly Step[];
  readonly game: Game;
}

/** An entry as one action, with whatever another program wrote on it. */
function wholeStep(game: Game, seat: number, entry: Entry): Step {
  const [first] = entry.steps ?? [];
  if (!first || !isWholeTurn(first.action)) return { action: wholeTurn(game, seat, entry) };
  const { seat: _earlier, ...action } = first.action;
  return { ...first, action: { ...action, ...wholeTurn(game, seat, entry) } };
}

function playWhole(start: Game, seating: readonly number[], round: readonly Entry[]): Played {
  let game = start;
  const steps = round.map((entry) => {
    const turn = wholeTurn(game, seating.indexOf(entry.column), entry);
    game = assertOk(applyAction(game, turn));
    return { action: turn };
  });
  return { steps, game };
}

/** A round with all the dice that are known, or null if they no longer make these turns. */
function playDice(
  start: Game,
  { columns }: Sheet,
  seating: readonly number[],
  round: readonly Entry[],
): Played | null {
  const toEnd = new Map(round.map((entry) => [seating.indexOf(entry.column), entry]));
  const dice = seating.map((column, seat) => {
    const entry = toEnd.get(seat);
    const known = entry ? entry.steps : columns[column].cutShort?.get(start.round);
    return (known ?? []).filter(({ action }) => !isWholeTurn(action));
  });
  const isWhole = dice.map(({ length }) => length === 0);
  const steps: Step[] = [];
  let game = start;
  while (toEnd.size > 0) {
    // A whole turn waits for those that ended before it, unless the dice come to its player first.
    const [first] = toEnd.keys();
    const seat = isWhole[first] ? first : game.seat;
    const entry = toEnd.get(seat);
    const step = isWhole[seat] ? entry && wholeStep(game, seat, entry) : dice[seat].shift();
    if (!step || game.round !== start.round) return null;
    const next = applyAction(game, step.action);
    if (!next.ok) return null;
    steps.push(step);
    game = next.value;
    if (!game.endedTurn) continue;
    const { open, score } = game.endedTurn;
    if (!entry || !isSameEnd(entry, open ? { open } : { score })) return null;
    toEnd.delete(seat);
  }
  return { steps, game };
}

/** The actions of a sheet's match, and the hints among them. */
export function actionsOf(
  sheet: Sheet,
  { seating, played }: SheetMatch,
): { actions: Action[]; hints: number[] } {
  const rounds: Entry[][] = [];
  for (const entry of played) rounds[entry.round] = [...(rounds[entry.round] ?? []), entry];
  let game = startGame(sheet.rules, seating.length);
  const resultOf = (each: Game): string => JSON.stringify([each.round, each.chips, each.outcome]);
  const steps = rounds.flatMap((round) => {
    const [whole, diced] = [playWhole(game, seating, round), playDice(game, sheet, seating, round)];
    const kept = diced && resultOf(diced.game) === resultOf(whole.game) ? diced : whole;
    game = kept.game;
    return kept.steps;
  });
  return {
    actions: steps.map(({ action }) => action),
    hints: steps.flatMap(({ hinted }, index) => (hinted ? index : [])),
  };
}
