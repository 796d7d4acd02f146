// The fields that the game writes beside the play. Nonsense in one refuses no record.
import { OPERATIONS } from "../rules/box/operations.js";
import { checkTurnEnd, MAX_PLAYERS } from "../rules/game.js";
import { type Player, parsePlayer } from "../rules/players.js";
import type { Rules } from "../rules/settings.js";
import type { Action } from "../rules/state.js";
import { isObject, isWholeIn } from "../rules/unchecked.js";
import type { Entry } from "./sheet/sheet.js";

/** What checks the dice of an online game. Lists are by seat; null added nothing. */
export interface Proof {
  readonly version: 1;
  readonly seedCommitment: string;
  readonly commitments: readonly (string | null)[];
  readonly contributions: readonly (string | null)[];
  readonly seed: string;
}

/** What a real box's score sheet holds beyond the actions. */
export interface StoredSheet {
  readonly version: 1;
  /** A seat of the record, or the player who has left. */
  readonly columns: readonly (number | Player)[];
  readonly entries: readonly Entry[];
}

/** What a spreadsheet said of one seat's turns, besides their total. */
export type StatedTurns = { readonly [Figure in "turns" | "best" | "boxesShut"]?: number };

/** What a record may say beside its play. */
export type OwnFields = {
  /** The indexes of the actions before which a hint was shown. The last may be yet to come. */
  readonly hints?: readonly number[];
  /** The seed of a terminal game's dice. */
  readonly seed?: string | number;
  readonly proof?: Proof;
  /** The date of a daily box. */
  readonly daily?: string;
  /** Where the actions do not show how the game is played. */
  readonly playMode?: "screen" | "own-dice" | "real-box";
  readonly sheet?: StoredSheet;
  /** Set if the rounds were made up to fit a spreadsheet's totals. It has what else is known, by seat. */
  readonly totalsOnly?: readonly StatedTurns[];
  /** Any of the above that held something else, as from a newer release. It is written back as it was. */
  readonly unread?: Readonly<Record<string, unknown>>;
};

/** The part of a record that decides the game. */
export type Play = {
  readonly version: number;
  readonly rules: Rules;
  readonly players: readonly Player[];
  readonly actions: readonly Action[];
};

type Check = (value: unknown, play: Play) => boolean;

/** Keeps a damaged file from asking for endless empty rows. */
const MOST_EMPTY_ROUNDS = 1000;

const isText = (value: unknown): boolean => typeof value === "string";
const isMark = (value: unknown): boolean => value === undefined || value === true;
const isListOf = (value: unknown, isItem: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.every(isItem);

function isProof(proof: unknown): boolean {
  if (!isObject(proof) || proof.version !== 1) return false;
  const isSecrets = (list: unknown): boolean => isListOf(list, (it) => it === null || isText(it));
  return (
    [proof.seed, proof.seedCommitment].every(isText) &&
    [proof.commitments, proof.contributions].every(isSecrets)
  );
}

function isSheet(sheet: unknown, { rules, players }: Play): boolean {
  if (!isObject(sheet) || sheet.version !== 1) return false;
  const { columns, entries } = sheet;
  if (!Array.isArray(columns) || !Array.isArray(entries)) return false;
  const isStep = (step: unknown): boolean =>
    isObject(step) && isObject(step.action) && isMark(step.hinted);
  const isEntry = (entry: unknown): boolean =>
    isObject(entry) &&
    checkTurnEnd(rules, entry).ok &&
    isWholeIn(entry.column, 0, columns.length - 1) &&
    isWholeIn(entry.round, 0, entries.length + MOST_EMPTY_ROUNDS) &&
    [entry.given, entry.late].every(isMark) &&
    isListOf(entry.steps ?? [], isStep);
  return (
    columns.length <= MAX_PLAYERS &&
    players.every((_, seat) => columns.includes(seat)) &&
    columns.filter((column) => !parsePlayer(column).ok).length === players.length &&
    entries.every(isEntry)
  );
}

const isStated = (seat: unknown): boolean =>
  isObject(seat) &&
  [seat.turns, seat.best, seat.boxesShut].every(
    (figure) => figure === undefined || isWholeIn(figure, 0, Number.MAX_SAFE_INTEGER),
  );

const RECORD_FIELDS = {
  hints: Array.isArray,
  seed: (seed: unknown) => isText(seed) || typeof seed === "number",
  proof: isProof,
  daily: isText,
  playMode: (mode: unknown) => mode === "screen" || mode === "own-dice" || mode === "real-box",
  sheet: isSheet,
  totalsOnly: (seats: unknown) => isListOf(seats, isStated),
} satisfies Record<Exclude<keyof OwnFields, "unread">, Check>;

const ACTION_FIELDS = Object.entries({
  cover: (cover: unknown) => cover === "stand-in" || cover === "timer",
  workedOut: isMark,
  wrongTries: (tries: unknown) => isWholeIn(tries, 0, Infinity),
  missed: (missed: unknown) =>
    Array.isArray(missed) && missed.every((name) => OPERATIONS.includes(name)),
});

function typedAction(action: Action): Action {
  let fields: Record<string, unknown> = action;
  for (const [name, isRight] of ACTION_FIELDS) {
    if (fields[name] === undefined || isRight(fields[name])) continue;
    const { [name]: _nonsense, ...others } = fields;
    fields = others;
  }
  return fields as Action;
}

/** Makes the types of a legal record's own fields true. Those of other programs stay as they are. */
export function withOwnFields(legal: Play & Record<string, unknown>): Play & OwnFields {
  const { unread: earlier, ...given } = legal;
  const record: Play & Record<string, unknown> = {
    ...(isObject(earlier) && earlier),
    ...given,
    actions: legal.actions.map(typedAction),
  };
  const unread: Record<string, unknown> = {};
  for (const [name, isRight] of Object.entries(RECORD_FIELDS)) {
    if (record[name] === undefined || isRight(record[name], legal)) continue;
    unread[name] = record[name];
    delete record[name];
  }
  if (Array.isArray(record.hints)) {
    record.hints = record.hints.filter((index) => isWholeIn(index, 0, legal.actions.length));
  }
  return Object.keys(unread).length > 0 ? { ...record, unread } : record;
}
