import { rollDice } from "../../rules/dice.js";
import { progressOf } from "../game/progress.js";
import { randomWord } from "../game/random.js";
import type { GameSource } from "../game/source.js";
import { act, changeGame, rewind, savedGame } from "./saved-game.js";

/** The game on this device, with its own dice. */
export const localSource: GameSource = {
  get record() {
    return savedGame.value.record;
  },
  get picked() {
    return savedGame.value.picked;
  },
  plays: (seat) => !localSource.record.players[seat].bot,
  roll: (dice) => act({ roll: rollDice(dice, randomWord) }),
  pick: (picked) => changeGame(() => ({ picked })),
  shut: (tiles) => act({ shut: tiles }),
  unshut(picked) {
    const { record } = localSource;
    if (progressOf(record).lastShut) rewind(record.actions.length - 1, picked);
  },
};
