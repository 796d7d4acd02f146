import { chooseDice, chooseMove } from "../../bots/choose.js";
import type { BotLevel } from "../../rules/players.js";
import type { Action } from "../../rules/state.js";
import { whim } from "./chance.js";
import { meansPace, meansQuit, promptFor, takeEntry } from "./entries.js";
import type { Keyboard } from "./keyboard.js";
import { PAUSES } from "./pace.js";
import type { Sitting } from "./sitting.js";

function botAction(sitting: Sitting, level: BotLevel): Action {
  const { game, record } = sitting;
  if (game.roll) return { shut: chooseMove(level, game, whim(record)) };
  return sitting.nextRoll(chooseDice(level, game, whim(record)));
}

/** Plays until the match ends or the players stop. `keep` is called before every wait. */
export async function playOn(
  sitting: Sitting,
  keyboard: Keyboard,
  keep: () => void,
): Promise<void> {
  let skipping = false;
  while (!sitting.game.outcome) {
    const { bot } = sitting.record.players[sitting.game.seat];
    if (!bot) {
      keep();
      const line = await keyboard.ask(promptFor(sitting.game));
      if (line === null || meansQuit(line)) return;
      await takeEntry(sitting, line);
      continue;
    }
    const pause = skipping || !keyboard.attended ? 0 : PAUSES[sitting.preferences.pace];
    if (pause > 0) keep();
    const line = await keyboard.pause(pause);
    if (keyboard.interrupted || meansQuit(line ?? "")) return;
    if (line !== undefined && meansPace(line)) await takeEntry(sitting, line);
    else if (line !== undefined) skipping = true;
    await sitting.act(sitting.think(() => botAction(sitting, bot)));
    if (sitting.game.endedTurn) skipping = false;
  }
}
