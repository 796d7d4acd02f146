import { array, looseObject, parse, string } from "valibot";
import type { Migration } from "./migration.js";

const visits = array(looseObject({ kept: array(string()) }));

/**
 * Version 2 marks a match once when it ends, and again when it is in History. One without the second
 * mark loses the first, and so is taken up again: `toldUpTo` never passed it.
 */
export const finishedMatches: Migration = {
  name: "tables",
  from: 2,
  migrate: (data) =>
    parse(visits, data).map(({ kept, group: _, ...visit }) => ({ ...visit, finished: kept })),
};
