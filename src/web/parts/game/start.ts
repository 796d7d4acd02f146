import type { GameRecord } from "../../../record/record.js";
import { navigate } from "../../services/address.js";
import {
  isUnderWay,
  type Mode,
  replaceGame,
  savedGame,
} from "../../services/local-game/saved-game.js";
import { ask } from "../controls/ask.js";

/** A record does not say how it was played, but only a score sheet has nothing but whole turns. */
function likelyMode({ actions, players }: GameRecord): Mode {
  const isSheet = actions.length > 0 && actions.every((action) => "open" in action);
  return isSheet && players.every(({ bot }) => !bot) ? "real-box" : "screen";
}

/** Puts a game on the table, after asking if that drops one under way. */
export async function openGame(record: GameRecord, mode: Mode = likelyMode(record)): Promise<void> {
  const save = savedGame.peek();
  const agreed =
    !isUnderWay(save) ||
    save.stopped ||
    (await ask({
      title: "Drop the game under way?",
      text: "The game that you are playing is not finished, and this one would take its place.",
      yes: "Drop it",
      no: "Keep it",
    }));
  if (!agreed) return;
  replaceGame(record, mode);
  navigate("");
}
