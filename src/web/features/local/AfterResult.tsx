import type { VNode } from "preact";
import { readKeptGames } from "../../device/ledger/kept-games.js";
import { savedGame } from "../../device/local-game/saved-game.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Recap } from "../../ui/game/Recap.js";
import { Offers } from "./Offers.js";

const RECAP_FOR_MS = 3_600_000;

/** The line under a finished game. Someone who comes back to it later is offered what is new. */
export function AfterResult(): VNode | null {
  const { id, record } = savedGame.value;
  const kept = useAnswer(
    async () => (await readKeptGames()).filter((game) => game.id === id),
    [id],
  );
  if (!kept) return null;
  const isOld = kept.some(({ finishedAt }) => Date.now() - finishedAt > RECAP_FOR_MS);
  return isOld ? <Offers /> : <Recap record={record} />;
}
