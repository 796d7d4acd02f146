import type { DiceCount } from "./box/dice.js";
import { checkBoard, layoutOf, possibleScores } from "./box/layouts.js";
import { allowedDice, checkRollOn, checkShut, legalSets } from "./box/moves.js";
import { NO_TILES, setOf, type Tiles, tilesOf, without } from "./box/tiles.js";
import { formatOf } from "./formats/index.js";
import { boxOf, endTurn, freshBoxes, playOn, scoreTurn, seatsToPlay } from "./match.js";
import { fail, ok, type Result } from "./result.js";
import type { Rules } from "./settings.js";
import type { Action, Game, Turn, WholeTurn } from "./state.js";
import { isObject, isWholeIn, parseList, parseWhole, quote } from "./unchecked.js";

export const MAX_PLAYERS = 40;

/** A `score` is an action only by itself: beside one of these it is another program's note. */
const ACTION_KINDS = ["roll", "shut", "open"] as const;

/** A number of players that some match can have, whatever its rules. */
export function parsePlayerCount(players: unknown): Result<number> {
  if (isWholeIn(players, 1, MAX_PLAYERS)) return ok(players);
  return fail({ code: "player-count", found: quote(players), max: MAX_PLAYERS });
}

export function checkPlayerCount(rules: Rules, players: unknown): Result<number> {
  const count = parsePlayerCount(players);
  const refusal = count.ok && formatOf(rules).refuses?.(count.value);
  return refusal ? fail(refusal) : count;
}

/** The position before the first roll, for rules and a number of players that have been checked. */
export function startGame(rules: Rules, players: number): Game {
  const each = <T>(value: T): T[] => Array<T>(players).fill(value);
  const { unit } = formatOf(rules).standing;
  return {
    rules,
    round: 0,
    seat: 0,
    ...freshBoxes(rules, players),
    ...(unit !== "total" && { [unit]: each(0) }),
    roll: null,
    totals: each(0),
    roundScores: each(null),
    out: each(false),
    chips: each(0),
    pot: 0,
    endedTurn: null,
    outcome: null,
  };
}

/** The sets of tiles that answer the roll on the table, highest tiles first. None before a roll. */
export function legalMoves(game: Game): Tiles[] {
  return game.roll ? legalSets(game.rules, setOf(game.open), game.roll).map(tilesOf) : [];
}

/** How many dice may be rolled now. None while a roll waits for tiles, or after the end. */
export function legalDice(game: Game): readonly DiceCount[] {
  return game.roll || game.outcome ? [] : allowedDice(game.rules, setOf(game.open));
}

/** Whether the player to act has yet to roll in this turn. */
export function isTurnStart(game: Game): boolean {
  return !game.outcome && !game.roll && setOf(game.open) === layoutOf(game.rules).start;
}

function applyRoll(game: Game, faces: readonly unknown[]): Result<Game> {
  if (game.roll) return fail({ code: "must-shut", roll: game.roll });
  const open = setOf(game.open);
  const roll = checkRollOn(game.rules, open, faces);
  if (!roll.ok) return roll;
  if (legalSets(game.rules, open, roll.value).length === 0) {
    return ok(endTurn(game, open, roll.value));
  }
  return ok({ ...game, roll: roll.value, endedTurn: null });
}

function applyShut(game: Game, tiles: readonly unknown[]): Result<Game> {
  if (!game.roll) return fail({ code: "must-roll" });
  const open = setOf(game.open);
  const shut = checkShut(game.rules, open, game.roll, tiles);
  if (!shut.ok) return shut;
  const left = without(open, shut.value);
  return ok(left === NO_TILES ? endTurn(game, left, null) : playOn(game, left));
}

/** The seat of a whole turn, which must not have begun. */
function checkSeat(game: Game, named: unknown = game.seat): Result<number> {
  const parsed = parseWhole("seat", named, 0, game.totals.length - 1);
  if (!parsed.ok) return parsed;
  const seat = parsed.value;
  if (seat !== game.seat && !(game.boxes && seatsToPlay(game).includes(seat))) {
    return fail({ code: "not-their-turn", seat });
  }
  const own = seat === game.seat ? game : { ...game, open: boxOf(game, seat), roll: null };
  return isTurnStart(own) ? parsed : fail({ code: "turn-under-way" });
}

/** The tiles and the score of a whole turn, from whichever of the two it gives. */
export function checkTurnEnd(
  rules: Rules,
  end: { readonly open?: unknown; readonly score?: unknown },
): Result<Pick<Turn, "open" | "score">> {
  if (!("open" in end)) {
    const { score } = end;
    return typeof score === "number" && possibleScores(rules).has(score)
      ? ok(score === 0 ? { open: [], score: 0 } : { open: null, score })
      : fail({ code: "no-such-score", found: quote(score) });
  }
  const tiles = parseList("open", end.open);
  const open = tiles.ok ? checkBoard(rules, tiles.value) : tiles;
  if (!open.ok) return open;
  const [tile] = tilesOf(without(open.value, layoutOf(rules).start));
  if (tile) return fail({ code: "already-shut", tile });
  const score = layoutOf(rules).score(open.value);
  const agrees = (end.score ?? score) === score;
  return agrees ? ok({ open: tilesOf(open.value), score }) : fail({ code: "not-an-action" });
}

function applyWholeTurn(game: Game, fields: Record<string, unknown>): Result<Game> {
  const seat = checkSeat(game, fields.seat);
  if (!seat.ok) return seat;
  const end = checkTurnEnd(game.rules, fields);
  return end.ok ? ok(scoreTurn(game, { seat: seat.value, ...end.value, deadRoll: null })) : end;
}

export function isWholeTurn(action: Action): action is WholeTurn {
  return !("roll" in action || "shut" in action);
}

/** The seat that plays a legal action. */
export function seatOf(before: Game, action: Action): number {
  return (isWholeTurn(action) ? action.seat : undefined) ?? before.seat;
}

/** The position after an action, or why it cannot be played. It never changes `game` or throws. */
export function applyAction(game: Game, action: Action): Result<Game> {
  // Actions arrive from files and sockets, so even their shape is checked here.
  const fields: Record<string, unknown> = isObject(action) ? action : {};
  const kinds = ACTION_KINDS.filter((kind) => kind in fields);
  const isScore = kinds.length === 0 && "score" in fields;
  if (kinds.length !== 1 && !isScore) return fail({ code: "not-an-action" });
  if (game.outcome) return fail({ code: "game-over" });
  const [kind] = kinds;
  if (isScore || kind === "open") return applyWholeTurn(game, fields);
  const numbers = parseList(kind, fields[kind]);
  return numbers.ok ? { roll: applyRoll, shut: applyShut }[kind](game, numbers.value) : numbers;
}
