import type { GenericSchema } from "valibot";
import { array, boolean, object, optional, string } from "valibot";
import type { Player } from "../../../rules/players.js";
import { ownPerson } from "../players/own-person.js";
import { isNamed } from "../storage/known-players.js";
import type { Stored } from "../storage/stored.js";
import { stored } from "../storage/stored.js";
import { worksItOut } from "./works-it-out.js";

/** What a person, or whoever sets up their game, has chosen about the sums. */
export type Learning = Pick<Player, "workItOut" | "hints">;

export const LEARNING_FIELDS: Record<keyof Learning, GenericSchema<boolean | undefined>> = {
  workItOut: optional(boolean()),
  hints: optional(boolean()),
};

const schema = array(object({ name: string(), ...LEARNING_FIELDS }));

/** Everyone who has chosen. A player with no name, as in the daily box or at a table, is `ownPerson`. */
export const learners: Stored<readonly Player[]> = stored<readonly Player[]>(
  "learners",
  schema,
  () => [],
);

export function learningOf(name: string): Learning {
  const { name: _, ...learning } = learners.value.find(isNamed(name)) ?? { name };
  return learning;
}

export function rememberLearning(name: string, changes: Learning): void {
  learners.update((all) => [
    { ...all.find(isNamed(name)), name, ...changes },
    ...all.filter((learner) => !isNamed(name)(learner)),
  ]);
}

/** This device's own player, in the games that have no set-up, and no hints to take away. */
export function ownPlayer(): Player {
  const { name } = ownPerson.value;
  return { name, workItOut: learningOf(name).workItOut };
}

/** Whether a review is for a learner: one of its players, or whoever reads it on this device. */
export function isForLearner(players: readonly Player[]): boolean {
  return [...players, ownPlayer()].some(worksItOut);
}

export function setOwnWorkItOut(_seat: number, workItOut: boolean): void {
  rememberLearning(ownPerson.peek().name, { workItOut });
}
