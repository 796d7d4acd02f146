// A record notes wrong tries with the shut that ends them. Until that shut, after it is undone, and
// at a table, whose server is never told, only this device knows them.

import { array, boolean, number, object, record, string } from "valibot";
import type { GameRecord } from "../../../record/record.js";
import { withWrongTries } from "../../../record/tries.js";
import type { Action } from "../../../rules/state.js";
import { stored } from "../storage/stored.js";

/** How far a player has come with one roll. */
export interface Working {
  /** Whether they have found the sum of the dice. */
  isAdded: boolean;
  wrongTries: number;
}

interface GameWorkings {
  game: string;
  rolls: Record<string, Working>;
}

const KEPT_GAMES = 12;

const working = object({ isAdded: boolean(), wrongTries: number() });
const schema = array(object({ game: string(), rolls: record(string(), working) }));
const workings = stored<readonly GameWorkings[]>("workings", schema, () => []);

/** The faces count too, since a roll of real dice can be taken back and entered anew. */
function keyOf(actions: readonly Action[], index: number): string {
  const action = actions[index];
  return action && "roll" in action ? `${index}:${action.roll}` : "";
}

/** The working for the roll at `index` of a game's actions, if this device has seen any. */
export function workingAt(
  game: string,
  actions: readonly Action[],
  index: number,
): Working | undefined {
  return workings.value.find((kept) => kept.game === game)?.rolls[keyOf(actions, index)];
}

/** Notes the working for the roll that is the last of the actions. */
export function noteWorking(game: string, actions: readonly Action[], latest: Working): void {
  workings.update((all) => {
    const earlier = all.find((kept) => kept.game === game);
    const rolls = { ...earlier?.rolls, [keyOf(actions, actions.length - 1)]: latest };
    return [{ game, rolls }, ...all.filter((kept) => kept !== earlier)].slice(0, KEPT_GAMES);
  });
}

/** The record, with the wrong tries that this device has seen. */
export function withWorkings(game: string, played: GameRecord): GameRecord {
  const actions = played.actions.map((action, index) =>
    withWrongTries(action, workingAt(game, played.actions, index - 1)?.wrongTries ?? 0),
  );
  return { ...played, actions };
}
