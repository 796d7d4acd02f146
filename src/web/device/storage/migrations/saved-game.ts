// What localStorage held of results before the ledger.
import * as v from "valibot";
import { YOU } from "../../../../record/default-names.js";
import { withPlayers } from "../../../../record/named-players.js";
import { checkRecord, replayRecord } from "../../../../record/record.js";
import { nameKey } from "../../../../rules/players.js";
import { assertOk } from "../../../../rules/result.js";
import { readText } from "../local-storage.js";
import type { Migration } from "./migration.js";
import { type Rename, renamerOf, renameSchema, withoutNotes } from "./old-games.js";

/** The list under a key, of any version. Empty if there is none, and null if it is damaged. */
export function storedList<T>(name: string, item: v.GenericSchema<unknown, T>): T[] | null {
  try {
    return v.parse(v.array(item), JSON.parse(readText(name) ?? '{"data":[]}').data);
  } catch {
    return null;
  }
}

export function storedRenames(): Rename[] | null {
  return storedList("renames", renameSchema);
}

const membership = v.object({
  id: v.string(),
  roster: v.array(v.object({ id: v.number(), name: v.string() })),
});

/** A group's people by `nameKey`, as this device last saw them. */
export function rosterByName(group: string): Map<string, number> {
  const roster = storedList("groups", membership)?.find(({ id }) => id === group)?.roster ?? [];
  return new Map(roster.map(({ id, name }) => [nameKey(name), id]));
}

const save = v.looseObject({
  id: v.string(),
  record: v.unknown(),
  kept: v.picklist(["no", "yes", "outdated"]),
  group: v.optional(v.looseObject({ id: v.string(), sent: v.optional(v.string()) })),
});

/** A step can run twice, so an entry takes the place of its equal. */
function adding(entry: object): (list: unknown) => unknown[] {
  const isOther = (other: unknown): boolean => JSON.stringify(other) !== JSON.stringify(entry);
  return (list = []) => [...v.parse(v.array(v.unknown()), list).filter(isOther), entry];
}

/** Version 1 has marks of what History and a group hold of the game, and its date in its record. */
export const savedGameMarks: Migration = {
  name: "game",
  from: 1,
  migrate(data, amend) {
    const { kept, group: oldGroup, record: unchecked, ...others } = v.parse(save, data);
    const notes = withoutNotes(assertOk(checkRecord(unchecked)));
    const renamed = renamerOf(storedRenames() ?? []);
    const record = withPlayers(notes.record, (player) =>
      player.bot ? player : { ...player, name: renamed(player.name, notes.enteredAt ?? Infinity) },
    );
    const playedAt = notes.playedAt === undefined ? undefined : new Date(notes.playedAt).toJSON();
    const { id } = others;
    const group = oldGroup && {
      id: oldGroup.id,
      heat: oldGroup.heat,
      people: Object.fromEntries(rosterByName(oldGroup.id)),
    };
    if (oldGroup?.sent !== undefined) {
      // The database's migration takes this up, and links the game to its result.
      const sent = { group: oldGroup.id, id, sent: oldGroup.sent ? "entered" : "withdrawn" };
      amend("group-outbox", 1, adding(sent));
    }
    if (kept !== (assertOk(replayRecord(record)).outcome ? "yes" : "no")) {
      amend("unsaved", 1, adding({ id, change: `${id}-unsaved`, record, playedAt, group }));
    }
    return { ...others, record, playedAt, group };
  },
};

/** "You" goes on as whoever it was renamed to. The key itself goes with the database's migration. */
export const renamedYou: Migration = {
  name: "renames",
  from: 1,
  migrate(data, amend) {
    const name = renamerOf(v.parse(v.array(renameSchema), data))(YOU, 0);
    amend("own-person", 1, (own) => (own || name === YOU ? undefined : { name }));
  },
};
