import { chooseDice, chooseMove } from "../../bots/choose.js";
import { hasPassed } from "../../rules/match.js";
import type { BotLevel } from "../../rules/players.js";
import type { Action } from "../../rules/state.js";
import { botRandom } from "./chance.js";
import { meansPace, meansQuit, promptFor, takeEntry } from "./entries.js";
import type { Keyboard } from "./keyboard.js";
import { PAUSES } from "./pace.js";
import type { TerminalGame } from "./terminal-game.js";

function botAction(terminal: TerminalGame, level: BotLevel): Action {
  const { game, record } = terminal;
  if (game.roll) return { shut: chooseMove(level, game, botRandom(record)) };
  return terminal.nextRoll(chooseDice(level, game, botRandom(record)));
}

/** Plays until the match ends or the players stop. `keep` is called before every wait. */
export async function playOn(
  terminal: TerminalGame,
  keyboard: Keyboard,
  keep: () => void,
): Promise<void> {
  let skipping = false;
  while (!terminal.game.outcome) {
    const { bot } = terminal.record.players[terminal.game.seat];
    if (!bot) {
      keep();
      const line = await keyboard.ask(promptFor(terminal.game));
      if (line === null || meansQuit(line)) return;
      await takeEntry(terminal, line);
      continue;
    }
    const pause = skipping || !keyboard.attended ? 0 : PAUSES[terminal.preferences.pace];
    if (pause > 0) keep();
    const line = await keyboard.pause(pause);
    if (keyboard.interrupted || meansQuit(line ?? "")) return;
    if (line !== undefined && meansPace(line)) await takeEntry(terminal, line);
    else if (line !== undefined) skipping = true;
    await terminal.act(terminal.think(() => botAction(terminal, bot)));
    if (hasPassed(terminal.progress.before, terminal.game)) skipping = false;
  }
}
