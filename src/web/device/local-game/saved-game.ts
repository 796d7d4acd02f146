import { array, boolean, check, number, object, optional, picklist, pipe, string } from "valibot";
import { type GameRecord, newRecord, takenBack, withAction } from "../../../record/record.js";
import { checkTiles, type Tiles } from "../../../rules/box/tiles.js";
import { applyAction } from "../../../rules/game.js";
import { nameKey } from "../../../rules/players.js";
import { DEFAULT_RULES } from "../../../rules/settings.js";
import type { Action } from "../../../rules/state.js";
import type { ForGroup } from "../ledger/finish.js";
import { finish } from "../ledger/unsaved.js";
import { ownPerson } from "../players/own-person.js";
import { progressOf } from "../progress.js";
import { randomId } from "../random.js";
import { noteScore } from "../storage/best-scores.js";
import { forGroupSchema, recordSchema } from "../storage/schemas.js";
import { type Stored, stored } from "../storage/stored.js";

/** Everything on screen; the box on screen with real dice; or only the score sheet. */
export const MODES = ["screen", "own-dice", "real-box"] as const;
export type Mode = (typeof MODES)[number];

/** The game on this device. */
export interface SavedGame {
  /** Names the game in the history. */
  id: string;
  mode: Mode;
  record: GameRecord;
  picked: Tiles;
  /** Whether the players ended it early. */
  stopped: boolean;
  /** The date of a game that was reopened, if History no longer has that. */
  playedAt?: string;
  group?: ForGroup;
  /** For a real box's Undo: the record before each recent correction, and how many entries it left. */
  corrections?: { before: GameRecord; entries: number }[];
  /** The matches won before this one, which an Undo or a correction can still change. */
  tally?: { name: string; wins: number }[];
}

const schema = pipe(
  object({
    id: string(),
    mode: picklist(MODES),
    record: recordSchema,
    picked: array(number()),
    stopped: boolean(),
    playedAt: optional(string()),
    group: optional(forGroupSchema),
    corrections: optional(array(object({ before: recordSchema, entries: number() }))),
    tally: optional(array(object({ name: string(), wins: number() }))),
  }),
  check(({ record, picked }) => checkTiles(picked, record.rules).ok),
);

function freshSave(record: GameRecord, mode: Mode): SavedGame {
  return { id: randomId(), mode, record, picked: [], stopped: false };
}

export const savedGame: Stored<SavedGame> = stored<SavedGame>("game", schema, () =>
  freshSave(newRecord(DEFAULT_RULES, [{ name: ownPerson.peek().name }]), "screen"),
);

/** By seat: the matches won before this one. */
export function earlierWins({ record, tally }: Pick<SavedGame, "record" | "tally">): number[] {
  return record.players.map(
    ({ name }) => tally?.find((one) => nameKey(one.name) === nameKey(name))?.wins ?? 0,
  );
}

/** The tally goes on while two of a match's players stay. Whoever sits out keeps their wins. */
function tallyAfter(save: SavedGame, next: GameRecord): SavedGame["tally"] {
  const { players } = save.record;
  const isSeated = ({ name }: { name: string }): boolean =>
    players.some((player) => nameKey(player.name) === nameKey(name));
  if (next.actions.length > 0 || next.players.filter(isSeated).length < 2) return undefined;
  const winners = progressOf(save.record).game.outcome?.winners ?? [];
  const seated = earlierWins(save).map((wins, seat) => ({
    name: players[seat].name,
    wins: wins + Number(winners.includes(seat)),
  }));
  return [...seated, ...(save.tally ?? []).filter((one) => !isSeated(one))];
}

export function replaceGame(record: GameRecord, mode: Mode, group?: ForGroup): void {
  savedGame.update((last) => ({
    ...freshSave(record, mode),
    group,
    tally: group?.heat ? undefined : tallyAfter(last, record),
  }));
}

/** Takes the game on to a later record of itself. It stays the same game for the history. */
export function continueGame(later: GameRecord, mode: Mode): void {
  changeGame(({ record }) => ({
    record: { ...record, ...later },
    mode,
    corrections: [],
    picked: [],
    stopped: false,
  }));
}

/** Changes the game that this tab shows. If another tab has moved on, this one catches up instead. */
export function changeGame(change: (save: SavedGame) => Partial<SavedGame>): void {
  const shown = savedGame.peek();
  savedGame.update((latest) => {
    if (latest !== shown) return latest;
    const changed = { ...latest, ...change(latest) };
    if (changed.record !== latest.record && [changed, latest].some(isOver)) keepResult(changed);
    return changed;
  });
}

function isOver({ record }: SavedGame): boolean {
  return progressOf(record).game.outcome !== null;
}

/** For a game that has just ended, or been corrected. One that arrives finished was played elsewhere. */
function keepResult(save: SavedGame): void {
  const { id, mode, record, playedAt, group } = save;
  finish({ id, record, playedAt, group });
  // A result that was typed in can still be corrected, so it sets no best score.
  if (isOver(save) && mode === "screen" && !record.players[0].bot) noteScore(record);
}

/** Plays an action if it is legal. One that is not came from a tap on a screen that was out of date. */
export function act(action: Action): void {
  changeGame(({ record }) => {
    const legal = applyAction(progressOf(record).game, action).ok;
    return legal ? { record: withAction(record, action), picked: [] } : {};
  });
}

/** Keeps only the first `count` actions. */
export function rewind(count: number, picked: Tiles = []): void {
  changeGame(({ record }) => ({ record: takenBack(record, count), picked }));
}

export function isUnderWay({ record }: SavedGame): boolean {
  return (record.actions.length > 0 || "sheet" in record) && !progressOf(record).game.outcome;
}
