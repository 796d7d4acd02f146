import { array, boolean, check, number, object, optional, picklist, pipe, string } from "valibot";
import type { HeatSlot } from "../../../group/api.js";
import { YOU } from "../../../record/default-names.js";
import { takenBack } from "../../../record/hints-used.js";
import { type GameRecord, newRecord, withAction } from "../../../record/record.js";
import { checkTiles, type Tiles } from "../../../rules/box/tiles.js";
import { applyAction } from "../../../rules/game.js";
import { DEFAULT_RULES } from "../../../rules/settings.js";
import type { Action } from "../../../rules/state.js";
import { progressOf } from "../progress.js";
import { randomId } from "../random.js";
import { heatSchema, recordSchema } from "../storage/schemas.js";
import { type Stored, stored } from "../storage/stored.js";

/** Everything on screen; the box on screen with real dice; or only the score sheet. */
export const MODES = ["screen", "own-dice", "real-box"] as const;
export type Mode = (typeof MODES)[number];

/** The group that a game counts for. */
export interface ForGroup {
  id: string;
  heat?: HeatSlot;

  /** A digest of the game as it last went to the outbox, which is empty after a withdrawal. */
  sent?: string;
}

/** The game on this device. */
export interface SavedGame {
  /** Names the game in the history. */
  id: string;
  mode: Mode;
  record: GameRecord;
  picked: Tiles;
  /** Whether the players ended it early. */
  stopped: boolean;
  /** What the history holds of it: nothing, its result, or a result since corrected. */
  kept: "no" | "yes" | "outdated";
  group?: ForGroup;
}

const schema = pipe(
  object({
    id: string(),
    mode: picklist(MODES),
    record: recordSchema,
    picked: array(number()),
    stopped: boolean(),
    kept: picklist(["no", "yes", "outdated"]),
    group: optional(
      object({
        id: string(),
        heat: optional(heatSchema),

        sent: optional(string()),
      }),
    ),
  }),
  check(({ record, picked }) => checkTiles(picked, record.rules).ok),
);

function freshSave(record: GameRecord, mode: Mode): SavedGame {
  // A game that arrives finished was played elsewhere, and stays out of this device's history.
  const kept = progressOf(record).game.outcome ? "yes" : "no";
  return { id: randomId(), mode, record, picked: [], stopped: false, kept };
}

export const savedGame: Stored<SavedGame> = stored<SavedGame>("game", schema, () =>
  freshSave(newRecord(DEFAULT_RULES, [{ name: YOU }]), "screen"),
);

export function replaceGame(record: GameRecord, mode: Mode, group?: ForGroup): void {
  savedGame.update(() => ({ ...freshSave(record, mode), group }));
}

/** Takes the game on to a later record of itself. It stays the same game for the history. */
export function continueGame(later: GameRecord, mode: Mode): void {
  changeGame(({ record }) => ({
    record: { ...record, ...later },
    mode,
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
    const corrected = latest.kept === "yes" && changed.record !== latest.record;
    return corrected ? { ...changed, kept: "outdated" } : changed;
  });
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
