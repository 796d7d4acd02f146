// A page can close before IndexedDB has answered, so a game that finishes is first noted here.
import { array, nullable, number, object, optional, string } from "valibot";
import { randomId } from "../random.js";
import { forGroupSchema, recordSchema } from "../storage/schemas.js";
import { type Stored, stored } from "../storage/stored.js";
import type { Finish } from "./finish.js";

const schema = object({
  id: string(),
  change: string(),
  notedAt: optional(string()),
  record: recordSchema,
  playedAt: optional(string()),
  people: optional(array(nullable(number()))),
  ownSeat: optional(number()),
  group: optional(forGroupSchema),
});

/** A game that is new to History is dated by `notedAt`, however long it has waited. */
type Noted = Finish & { readonly notedAt?: string };

/** Oldest first. */
export const unsaved: Stored<readonly Noted[]> = stored<readonly Noted[]>(
  "unsaved",
  array(schema),
  () => [],
);

/** Takes a game that has ended or been corrected to History and its groups. Gives its new version. */
export function finish(game: Omit<Finish, "change">): string {
  const noted = { ...game, change: randomId(), notedAt: new Date().toISOString() };
  unsaved.update((all) => [...all, noted]);
  return noted.change;
}
