// A page can close before IndexedDB has answered, so a game that finishes is first noted here.
import { array, nullable, number, object, optional, string } from "valibot";
import { randomId } from "../random.js";
import { forGroupSchema, recordSchema } from "../storage/schemas.js";
import { type Stored, stored } from "../storage/stored.js";
import type { Finish } from "./finish.js";

const schema = object({
  id: string(),
  change: string(),
  record: recordSchema,
  playedAt: optional(string()),
  people: optional(array(nullable(number()))),
  ownSeat: optional(number()),
  group: optional(forGroupSchema),
});

/** Oldest first. */
export const unsaved: Stored<readonly Finish[]> = stored<readonly Finish[]>(
  "unsaved",
  array(schema),
  () => [],
);

/** Takes a game that has ended or been corrected to History, and to its groups. */
export function finish(game: Omit<Finish, "change">): void {
  unsaved.update((all) => [...all, { ...game, change: randomId() }]);
}
