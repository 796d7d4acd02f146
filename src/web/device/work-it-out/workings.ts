// A record notes a working with the shut that ends it. Until that shut, after it is undone, and at a
// table, whose server is never told, only this device knows it.

import { array, boolean, number, object, optional, picklist, record, string } from "valibot";
import type { GameRecord } from "../../../record/record.js";
import { type Shut, withWrongTries } from "../../../record/tries.js";
import { OPERATIONS, type Operation } from "../../../rules/box/operations.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import type { Action } from "../../../rules/state.js";
import { stored } from "../storage/stored.js";

/** How far a player has come with one roll. */
export interface Working {
  /** Whether they have found every total of the dice. */
  isAdded: boolean;
  wrongTries: number;
  /** How many totals they have found, and their wrong answers for the next. */
  found?: number;
  slips?: number;
  missed?: readonly Operation[];
}

interface GameWorkings {
  game: string;
  rolls: Record<string, Working>;
}

const KEPT_GAMES = 12;

const working = object({
  isAdded: boolean(),
  wrongTries: number(),
  found: optional(number()),
  slips: optional(number()),
  missed: optional(array(picklist(OPERATIONS))),
});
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

/** Notes the working for the roll that is the last of the actions, or with null forgets it. */
export function noteWorking(
  game: string,
  actions: readonly Action[],
  latest: Working | null,
): void {
  const key = keyOf(actions, actions.length - 1);
  workings.update((all) => {
    const earlier = all.find((kept) => kept.game === game);
    const { [key]: _, ...others } = earlier?.rolls ?? {};
    const rolls = latest ? { ...others, [key]: latest } : others;
    return [{ game, rolls }, ...all.filter((kept) => kept !== earlier)].slice(0, KEPT_GAMES);
  });
}

function withWorking(shut: Shut, seen: Working | undefined): Shut {
  return seen ? withWrongTries({ ...shut, workedOut: true }, seen.wrongTries, seen.missed) : shut;
}

/** The action that answers the last roll with these tiles, and says how it was worked out. */
export function shutAfter(game: string, actions: readonly Action[], tiles: Tiles): Shut {
  return withWorking({ shut: tiles }, workingAt(game, actions, actions.length - 1));
}

/** The record, with the workings that this device has seen. */
export function withWorkings(game: string, played: GameRecord): GameRecord {
  const actions = played.actions.map((action, index) =>
    "shut" in action ? withWorking(action, workingAt(game, played.actions, index - 1)) : action,
  );
  return { ...played, actions };
}
