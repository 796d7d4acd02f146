import { nullable, number } from "valibot";
import { type Stored, stored } from "../../device/storage/stored.js";

/** When the history was last exported, in milliseconds since 1970. */
export const lastExport: Stored<number | null> = stored(
  "last-export",
  nullable(number()),
  () => null,
);
