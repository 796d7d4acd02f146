import { rollDice } from "../../../rules/box/dice.js";
import { act, changeGame, rewind, savedGame } from "../../device/local-game/saved-game.js";
import { progressOf } from "../../device/progress.js";
import { randomWord } from "../../device/random.js";
import { rememberLearning } from "../../device/work-it-out/learners.js";
import { shutAfter } from "../../device/work-it-out/workings.js";
import type { GameSource } from "../../ui/game/source.js";

/** The game on this device, with its own dice. */
export const localSource: GameSource = {
  get id() {
    return savedGame.value.id;
  },
  get record() {
    return savedGame.value.record;
  },
  get picked() {
    return savedGame.value.picked;
  },
  plays: (seat) => !localSource.record.players[seat].bot,
  roll: (dice) => act({ roll: rollDice(dice, randomWord) }),
  pick: (picked) => changeGame(() => ({ picked })),
  shut: (tiles) => act(shutAfter(localSource.id, localSource.record.actions, tiles)),
  setWorkItOut(seat, workItOut) {
    const player = { ...localSource.record.players[seat], workItOut };
    changeGame(({ record }) => ({
      record: { ...record, players: record.players.with(seat, player) },
    }));
    rememberLearning(player.name, { workItOut });
  },
  unshut(picked) {
    const { record } = localSource;
    if (progressOf(record).lastShut) rewind(record.actions.length - 1, picked);
  },
};
