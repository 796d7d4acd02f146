import { array, boolean, nullable, number, object, picklist, string } from "valibot";
import type { PersonId } from "../../../ledger/ledger.js";
import { isolated } from "../../../text/direction.js";
import { say } from "../../../text/say.js";
import type { SavedGame } from "../local-game/saved-game.js";
import { type Stored, stored } from "../storage/stored.js";

/** A group whose link this device has opened. */
export interface Membership {
  readonly id: string;
  readonly name: string;
  readonly isClass: boolean;
  readonly key: string;
  readonly role: "member" | "organiser";
  /** Whose device this is, once they have picked their name. */
  readonly person: PersonId | null;
  /** As last seen. Tables and the daily box need it at once, and copies take a moment to read. */
  readonly roster: readonly { id: PersonId; name: string }[];
}

const schema = object({
  id: string(),
  name: string(),
  isClass: boolean(),
  key: string(),
  role: picklist(["member", "organiser"]),
  person: nullable(number()),
  roster: array(object({ id: number(), name: string() })),
});

/** The latest to be opened first. */
export const memberships: Stored<readonly Membership[]> = stored<readonly Membership[]>(
  "groups",
  array(schema),
  () => [],
);

export function membershipOf(id: string | undefined): Membership | undefined {
  return memberships.value.find((membership) => membership.id === id);
}

/** For the banner of a game that counts for a group. */
export function groupNote({ group }: Pick<SavedGame, "group">): string | undefined {
  const membership = membershipOf(group?.id);
  return membership && say("group.countsFor", { group: isolated(membership.name) });
}
