// The game on this device, as it leaves in a file or a link and comes back.
import type { GameRecord } from "../../../record/record.js";
import { sheetOf } from "../../../record/sheet/in-record.js";
import { entriesByCell, isSameEnd, keyOf, type Sheet } from "../../../record/sheet/sheet.js";
import { isWholeTurn } from "../../../rules/game.js";
import { rulesKey } from "../../../rules/presets.js";
import type { Mode, SavedGame } from "./saved-game.js";

/** How a record is played. Unless it says, only a score sheet has nothing but whole turns. */
export function modeOf({ actions, players, playMode }: GameRecord): Mode {
  if (playMode === "own-dice") return playMode;
  const fitsSheet = actions.every(isWholeTurn) && players.every(({ bot }) => !bot);
  return fitsSheet && (playMode === "real-box" || actions.length > 0) ? "real-box" : "screen";
}

/** The record to export or share, which names the way of playing where its actions do not show it. */
export function recordToShare({ record, mode }: Pick<SavedGame, "record" | "mode">): GameRecord {
  return modeOf(record) === mode ? record : { ...record, playMode: mode };
}

/** Scores entered out of order, and those of a player who has left, are in no action. */
function holdsSheet(later: Sheet, earlier: Sheet): boolean {
  const lineUp = ({ columns }: Sheet): string =>
    JSON.stringify(columns.map(({ player, hasLeft }) => [player.name, hasLeft]));
  const held = entriesByCell(later);
  return (
    lineUp(later) === lineUp(earlier) &&
    earlier.entries.every((entry) => {
      const kept = held.get(keyOf(entry));
      return kept !== undefined && isSameEnd(kept, entry);
    })
  );
}

/** Whether `later` is the same match, with all that `earlier` holds and perhaps more. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  const opening = ({ rules, players, actions }: GameRecord): string =>
    JSON.stringify([
      rulesKey(rules),
      players.map(({ name, bot }) => [name, bot]),
      actions.slice(0, earlier.actions.length),
    ]);
  return opening(later) === opening(earlier) && holdsSheet(sheetOf(later), sheetOf(earlier));
}
