import { array, nullable, number, object, record, string } from "valibot";
import type { PersonId } from "../../../../ledger/ledger.js";
import type { GameRecord } from "../../../../record/record.js";
import { recordSchema } from "../../../device/storage/schemas.js";
import { type Stored, stored } from "../../../device/storage/stored.js";

interface Unfinished {
  /** The version of the result that it was begun on. */
  seen: string;
  /** It has ids in place of people's names, which the group may erase. */
  record: GameRecord;
  people: (PersonId | null)[];
  playedAt: string;
}

/** Corrections that leave a match unfinished, which a group cannot take. By group and result. */
export const unfinished: Stored<Record<string, Unfinished>> = stored(
  "corrections",
  record(
    string(),
    object({
      seen: string(),
      record: recordSchema,
      people: array(nullable(number())),
      playedAt: string(),
    }),
  ),
  () => ({}),
);
