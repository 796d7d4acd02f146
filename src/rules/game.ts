import type { DiceCount } from "./box/dice.js";
import { checkBoard, layoutOf } from "./box/layouts.js";
import { allowedDice, checkRollOn, checkShut, legalSets } from "./box/moves.js";
import { NO_TILES, setOf, type Tiles, tilesOf, without } from "./box/tiles.js";
import { formatOf } from "./formats/index.js";
import { endTurn, freshBoxes, playOn } from "./match.js";
import { fail, ok, type Result } from "./result.js";
import type { Rules } from "./settings.js";
import type { Action, Game } from "./state.js";
import { isObject, isWholeIn, parseList, quote } from "./unchecked.js";

export const MAX_PLAYERS = 40;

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

function applyOpen(game: Game, tiles: readonly unknown[]): Result<Game> {
  if (!isTurnStart(game)) return fail({ code: "turn-under-way" });
  const open = checkBoard(game.rules, tiles);
  if (!open.ok) return open;
  const [tile] = tilesOf(without(open.value, setOf(game.open)));
  return tile ? fail({ code: "already-shut", tile }) : ok(endTurn(game, open.value, null));
}

/** The position after an action, or why it cannot be played. It never changes `game` or throws. */
export function applyAction(game: Game, action: Action): Result<Game> {
  // Actions arrive from files and sockets, so even their shape is checked here.
  const fields: Record<string, unknown> = isObject(action) ? action : {};
  const kinds = ACTION_KINDS.filter((kind) => kind in fields);
  if (kinds.length !== 1) return fail({ code: "not-an-action" });
  const [kind] = kinds;
  const numbers = parseList(kind, fields[kind]);
  if (!numbers.ok) return numbers;
  if (game.outcome) return fail({ code: "game-over" });
  return { roll: applyRoll, shut: applyShut, open: applyOpen }[kind](game, numbers.value);
}
