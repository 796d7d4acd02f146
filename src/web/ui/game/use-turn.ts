import { useState } from "preact/hooks";
import type { Tiles } from "../../../rules/box/tiles.js";
import { say } from "../../../text/say.js";
import { progressOf } from "../../device/progress.js";
import { coveredTiles } from "../box/board.js";
import { isSecondPress } from "../controls/double-tap.js";
import { lessonOf } from "../work-it-out/lesson.js";
import { tapTile, unpicked, unusableTiles } from "./picking.js";
import type { GameSource } from "./source.js";
import type { ShownBox } from "./use-shown-box.js";

/** What the player at this device can do with the tiles now. */
export interface TurnControls {
  acting: boolean;
  tappable: Tiles;
  unusable: Tiles;
  /** Why the latest tap did not count. `count` tells one remark from the same one again. */
  remark: { text: string; count: number } | null;
  tap(tile: number): void;
  /** Null when there is nothing to take back. */
  undo: (() => void) | null;
}

export function useTurn(source: GameSource, shown: ShownBox): TurnControls {
  const { record, picked } = source;
  const { game, before, lastShut } = progressOf(record);
  // The dice may have passed since, and a move is only its own player's to take back.
  const ownShut = source.plays(before.seat) ? lastShut : null;
  const lesson = lessonOf(source);
  const acting = !game.outcome && source.plays(game.seat);
  function moment(tiles: Tiles): string {
    const { fact, wrongTries } = lessonOf(source) ?? {};
    return `${record.actions.length} ${tiles} ${fact?.operation} ${wrongTries}`;
  }
  const [remark, setRemark] = useState({ text: "", count: 0, moment: "" });

  const unusable = lesson
    ? coveredTiles(game.rules, game.open, picked)
    : unusableTiles(game, picked);
  const usable = game.open.filter((tile) => picked.includes(tile) || !unusable.includes(tile));
  const remarkOn = (text: string, tiles: Tiles): void =>
    setRemark({ text, count: remark.count + 1, moment: moment(tiles) });

  function tap(tile: number): void {
    // Read afresh: a second tap can arrive before the screen has been drawn again.
    const { picked } = source;
    const { game, before, lastShut } = progressOf(source.record);
    if (lastShut?.includes(tile) && shown.seat === before.seat && source.plays(before.seat)) {
      // The second half of a double tap would lift what the first has just shut.
      if (!isSecondPress()) source.unshut(unpicked(before, lastShut, tile));
    } else if (game.outcome || !source.plays(game.seat)) {
      return;
    } else if (!game.roll) {
      if (!game.endedTurn) remarkOn(say("game.status.rollFirst"), picked);
    } else {
      const result = (lessonOf(source)?.tapTile ?? tapTile)(game, picked, tile);
      if ("shut" in result) source.shut(result.shut);
      else source.pick(result.picked);
      if ("picked" in result) remarkOn(result.remark ?? "", result.picked);
    }
  }

  let undo: TurnControls["undo"] = null;
  if (ownShut) undo = () => source.unshut([]);
  if (acting && picked.length > 0) undo = () => source.pick([]);

  return {
    acting,
    tappable: acting && game.roll && !lesson?.fact ? usable : (shown.isLatest && ownShut) || [],
    unusable: game.roll ? unusable : [],
    remark: remark.text && remark.moment === moment(picked) ? remark : null,
    tap,
    undo,
  };
}
