import { array, boolean, nullable, number, object, optional, picklist, string } from "valibot";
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
  /** As the profile last had it. */
  readonly kept?: { readonly key: string; readonly person: PersonId | null };
}

const schema = object({
  id: string(),
  name: string(),
  isClass: boolean(),
  key: string(),
  role: picklist(["member", "organiser"]),
  person: nullable(number()),
  roster: array(object({ id: number(), name: string() })),
  kept: optional(object({ key: string(), person: nullable(number()) })),
});

/** The latest to be opened first. */
export const memberships: Stored<readonly Membership[]> = stored<readonly Membership[]>(
  "groups",
  array(schema),
  () => [],
);

/** Groups that were forgotten here, until the profile has heard of it. */
export const forgottenGroups: Stored<readonly string[]> = stored<readonly string[]>(
  "forgotten-groups",
  array(string()),
  () => [],
);

/** A teacher’s device in a child’s hands. It stays off the profile, so the teacher’s others are free. */
export interface Loan {
  readonly group: string;
  readonly memberKey: string;
  readonly pin: string;
  readonly person: PersonId | null;
}

export const loan: Stored<Loan | null> = stored<Loan | null>(
  "loan",
  nullable(
    object({ group: string(), memberKey: string(), pin: string(), person: nullable(number()) }),
  ),
  () => null,
);

export function membershipOf(id: string | undefined): Membership | undefined {
  return memberships.value.find((membership) => membership.id === id);
}

/** For the banner of a game that counts for a group. */
export function groupNote({ group }: Pick<SavedGame, "group">): string | undefined {
  const membership = membershipOf(group?.id);
  return membership && say("group.countsFor", { group: isolated(membership.name) });
}
