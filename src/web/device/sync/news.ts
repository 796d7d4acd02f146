// What other devices have written to the profile's log, once it has been checked.
import * as v from "valibot";
import { checked, parseShape, whole } from "../../../ledger/changes.js";
import { checkRecord } from "../../../record/record.js";

const time = v.pipe(whole, v.maxValue(Date.UTC(10_000, 0)));
const gameSchema = v.object({
  id: v.string(),
  print: v.string(),
  finishedAt: time,
  changedAt: v.optional(time),
  people: v.array(v.nullable(v.string())),
  ownSeat: v.optional(whole),
  record: v.pipe(v.unknown(), checked(checkRecord)),
});

/** The facts that other devices have changed, by kind and then by key. */
export interface News {
  readonly names: Map<string, string>;
  readonly intos: Map<string, string>;
  /** A text is the mark of a version that was deleted. */
  readonly games: Map<string, v.InferOutput<typeof gameSchema> | string>;
}

/** What cannot be read is passed over, and so is neither taken nor replaced. */
export function newsIn(facts: ReadonlyMap<string, unknown>): News {
  const news: News = { names: new Map(), intos: new Map(), games: new Map() };
  for (const [key, value] of facts) {
    const [kind, person] = key.split(":");
    if (kind === "name" && typeof value === "string") news.names.set(person, value);
    if (kind === "into" && typeof value === "string") news.intos.set(person, value);
    if (kind !== "game") continue;
    const game = parseShape(v.union([v.string(), gameSchema]), value);
    if (game.ok) news.games.set(key, game.value);
  }
  return news;
}
