// The latest imports of spreadsheets into History, so that they can be undone after a reload.
import * as v from "valibot";
import { type Stored, stored } from "./stored.js";

const pastImport = v.object({
  batch: v.string(),
  at: v.number(),
  games: v.number(),
  joined: v.array(v.number()),
  corrected: v.array(v.string()),
});

export type PastImport = v.InferOutput<typeof pastImport>;

/** Oldest first. */
export const pastImports: Stored<PastImport[]> = stored("imports", v.array(pastImport), () => []);
