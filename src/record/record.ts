import { applyAction, checkPlayerCount, startGame } from "../rules/game.js";
import { parseRules } from "../rules/parse-rules.js";
import { isNameTaken, type Player, parseNewName, parsePlayer } from "../rules/players.js";
import { fail, ok, type Result } from "../rules/result.js";
import { type Rules, withDefaults } from "../rules/settings.js";
import type { Action, Game } from "../rules/state.js";
import { isObject, isWholeIn, notAnObject, parseList, quote } from "../rules/unchecked.js";
import { type OwnFields, type Play, withOwnFields } from "./own-fields.js";

const RECORD_VERSION = 1;

/** A game as it is saved and shared. Fields that the engine does not know are kept as they are. */
export type GameRecord = Play & OwnFields;

export function newRecord(rules: Rules, players: readonly Player[]): GameRecord {
  return { version: RECORD_VERSION, rules, players, actions: [] };
}

export function withAction(record: GameRecord, action: Action): GameRecord {
  return { ...record, actions: [...record.actions, action] };
}

/** Told of each action of a replay, with the positions around it and its index from 0. */
export type StepVisitor = (before: Game, action: Action, after: Game, index: number) => void;

/** Plays a record's actions in order, and gives the last position or the first illegal action. */
export function replayRecord(record: GameRecord, visit?: StepVisitor): Result<Game> {
  let game = startGame(record.rules, record.players.length);
  for (const [index, action] of record.actions.entries()) {
    const next = applyAction(game, action);
    if (!next.ok) return fail({ ...next.error, action: index + 1 });
    visit?.(game, action, next.value, index);
    game = next.value;
  }
  return ok(game);
}

function parsePlayers(rules: Rules, input: unknown): Result<Player[]> {
  const list = parseList("players", input);
  if (!list.ok) return list;
  const count = checkPlayerCount(rules, list.value.length);
  if (!count.ok) return count;
  const players: Player[] = [];
  for (const entry of list.value) {
    const player = parsePlayer(entry);
    if (!player.ok) return fail({ ...player.error, player: players.length + 1 });
    players.push(player.value);
  }
  return ok(players);
}

/** Checks the players of a game that is being set up: each needs a visible name of their own. */
export function parseNewPlayers(rules: Rules, entered: readonly Player[]): Result<Player[]> {
  const count = checkPlayerCount(rules, entered.length);
  if (!count.ok) return count;
  const names: string[] = [];
  for (const { name: typed } of entered) {
    const [name, player] = [parseNewName(typed), names.length + 1];
    if (!name.ok) return fail({ ...name.error, player });
    if (isNameTaken(name.value, names))
      return fail({ code: "same-name", name: name.value, player });
    names.push(name.value);
  }
  return ok(entered.map((player, seat) => ({ ...player, name: names[seat] })));
}

/** Checks an unchecked value as a record, every action included, and fills in the missing rules. */
export function checkRecord(input: unknown, visit?: StepVisitor): Result<GameRecord> {
  if (!isObject(input)) return notAnObject("a game record", input);
  const { version } = input;
  if (version === undefined) return fail({ code: "no-version" });
  if (!isWholeIn(version, 1, Infinity)) {
    return fail({ code: "bad-choice", field: "version", found: quote(version), choices: ["1"] });
  }
  if (version > RECORD_VERSION) return fail({ code: "newer-version", version });
  const rules = parseRules(input.rules === undefined ? {} : input.rules);
  if (!rules.ok) return rules;
  const players = parsePlayers(rules.value, input.players);
  if (!players.ok) return players;
  const actions = parseList("actions", input.actions);
  if (!actions.ok) return actions;

  const record = {
    ...input,
    version,
    rules: rules.value,
    players: players.value,
    actions: actions.value as Action[],
  };
  const replayed = replayRecord(record, visit);
  return replayed.ok ? ok(withOwnFields(record)) : replayed;
}

/** A record that was checked before it was stored. It gains any rule that the game has gained since. */
export function storedRecord(text: string): GameRecord {
  const record = JSON.parse(text);
  return withOwnFields({ ...record, rules: withDefaults(record.rules) });
}

/** A record as JSON text, with a line for each field and each action so that people can read it. */
export function writeRecord(record: GameRecord): string {
  const { actions, unread, ...head } = record;
  const fields = Object.entries({ ...head, ...unread, ...head })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value)},\n`);
  const lines = actions.map((action) => `\n${JSON.stringify(action)}`);
  return `{\n${fields.join("")}"actions":[${lines.join(",")}\n]}\n`;
}

/** Whether a computer played this action for a person, who was away or out of time. */
export function isCovered(action: Action): boolean {
  return action.cover !== undefined;
}

export function hintsOf({ hints = [] }: GameRecord): readonly number[] {
  return hints;
}

/** The record, noting that a hint was shown for its next action. */
export function withHint(record: GameRecord): GameRecord {
  return { ...record, hints: [...new Set([...hintsOf(record), record.actions.length])] };
}

/** The record cut back to its first `length` actions. Taking a move back does not unsee a hint. */
export function takenBack(record: GameRecord, length: number): GameRecord {
  const earlier = { ...record, actions: record.actions.slice(0, length) };
  const hints = new Set(hintsOf(record).map((index) => Math.min(index, length)));
  return hints.size > 0 ? { ...earlier, hints: [...hints] } : earlier;
}
