import type { GameRecord } from "../../../record/record.js";
import { say } from "../../../text/say.js";
import { navigate } from "../../device/address.js";
import type { ForGroup } from "../../device/ledger/finish.js";
import {
  continueGame,
  isUnderWay,
  type Mode,
  replaceGame,
  savedGame,
} from "../../device/local-game/saved-game.js";
import { continues, modeOf } from "../../device/local-game/shared-game.js";
import { ask } from "../controls/ask.js";

export function askToDrop(stopped: boolean): Promise<boolean> {
  return ask({
    title: stopped ? say("dropGame.stoppedTitle") : say("dropGame.title"),
    text: stopped ? say("dropGame.stoppedText") : say("dropGame.text"),
    yes: say("dropGame.dropButton"),
    no: say("dropGame.keepButton"),
  });
}

/** Puts a game on the table, after asking if that loses one that is not finished. */
export async function openGame(
  record: GameRecord,
  mode: Mode = modeOf(record),
  group?: ForGroup,
): Promise<void> {
  const save = savedGame.peek();
  if (!group && isUnderWay(save) && continues(record, save.record)) {
    continueGame(record, save.mode === "own-dice" ? save.mode : mode);
  } else if (!isUnderWay(save) || (await askToDrop(save.stopped))) replaceGame(record, mode, group);
  else return;
  navigate("");
}
