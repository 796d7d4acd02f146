import { signal } from "@preact/signals";
import type { Step, TryView } from "../../../../group/api.js";
import type { GameRecord } from "../../../../record/record.js";
import { withAction } from "../../../../record/record.js";
import { type DiceCount, rollDice } from "../../../../rules/box/dice.js";
import type { Tiles } from "../../../../rules/box/tiles.js";
import { applyAction } from "../../../../rules/game.js";
import type { Action, Game } from "../../../../rules/state.js";
import { say } from "../../../../text/say.js";
import { attempt } from "../../../device/notices.js";
import { progressOf } from "../../../device/progress.js";
import { randomWord } from "../../../device/random.js";
import { shutAfter } from "../../../device/work-it-out/workings.js";
import type { GameSource } from "../../../ui/game/source.js";

/** One person’s try at a challenge, whose rolls the server deals. */
export interface ChallengeSource extends GameSource {
  /** Whether the server has the whole try. */
  readonly isHandedIn: boolean;
  /** Sends again a last move that did not get through. */
  handIn(): void;
}

/**
 * A shut is shown at once and sent with the next roll, so it can be undone until then, as on any
 * box. `send` gives the try as the server has it after a step.
 */
export function challengeSource(
  id: string,
  start: GameRecord,
  send: (step: Step) => Promise<TryView>,
): ChallengeSource {
  const record = signal(start);
  const picked = signal<Tiles>([]);
  /** How many of the record’s actions the server has. */
  const known = signal(start.actions.length);
  const isWaiting = signal(false);
  const game = (): Game => progressOf(record.value).game;

  async function take(step: Step): Promise<void> {
    // The level may change until the first roll.
    const { rules, actions } = (await send(step)).record;
    known.value = actions.length;
    const shown = record.peek().actions;
    // Actions that are on show keep their identity, so that the box does not play them again.
    const merged = actions.map((action, index) => {
      const isSame =
        JSON.stringify(moveIn(action)) === JSON.stringify(shown[index] && moveIn(shown[index]));
      return isSame ? shown[index] : action;
    });
    record.value = { ...start, rules, actions: merged };
  }

  async function exchange(dice?: DiceCount): Promise<void> {
    if (isWaiting.peek()) return;
    isWaiting.value = true;
    await attempt(say("challenge.stepFailed"), async () => {
      const { actions } = record.peek();
      const held = actions[known.peek()];
      if (held && "shut" in held) {
        const { shut, wrongTries, missed } = held;
        await take({ shut, wrongTries, missed, index: known.peek() });
      }
      if (dice && known.peek() === actions.length) await take({ dice, index: actions.length });
    });
    isWaiting.value = false;
  }

  return {
    id,
    get record() {
      return record.value;
    },
    get picked() {
      return picked.value;
    },
    get isHandedIn() {
      return game().outcome !== null && known.value === record.value.actions.length;
    },
    plays: () => true,
    roll: (dice) => void (game().roll || exchange(dice)),
    handIn: () => void exchange(),
    pick(tiles) {
      picked.value = tiles;
    },
    shut(tiles) {
      const action = shutAfter(id, record.peek().actions, tiles);
      if (!applyAction(game(), action).ok) return;
      picked.value = [];
      record.value = withAction(record.peek(), action);
      if (game().endedTurn) void exchange();
    },
    unshut(tiles) {
      const { actions } = record.peek();
      if (isWaiting.peek() || actions.length <= known.peek()) return;
      record.value = { ...record.peek(), actions: actions.slice(0, -1) };
      picked.value = tiles;
    },
  };
}

/** A game that the device deals itself, and that is kept nowhere. */
export function practiceSource(start: GameRecord): ChallengeSource {
  let record = start;
  return challengeSource(`practice/${randomWord()}`, start, async (step) => {
    const action = "shut" in step ? { shut: step.shut } : { roll: rollDice(step.dice, randomWord) };
    record = withAction(record, action);
    return { record, finished: progressOf(record).game.outcome !== null };
  });
}

function moveIn(action: Action): unknown {
  return "shut" in action ? action.shut.toSorted() : action;
}
