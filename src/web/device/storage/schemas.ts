import {
  type GenericSchema,
  number,
  object,
  optional,
  pipe,
  record,
  string,
  transform,
  unknown,
} from "valibot";
import type { HeatSlot } from "../../../group/api.js";
import { checkRecord, type GameRecord } from "../../../record/record.js";
import { parseRules } from "../../../rules/parse-rules.js";
import { assertOk } from "../../../rules/result.js";
import type { Rules } from "../../../rules/settings.js";
import type { ForGroup } from "../ledger/finish.js";

// The engine checks these, and throws for `stored` to catch.

export const recordSchema: GenericSchema<unknown, GameRecord> = pipe(
  unknown(),
  transform((input) => assertOk(checkRecord(input))),
);

export const rulesSchema: GenericSchema<unknown, Rules> = pipe(
  unknown(),
  transform((input) => assertOk(parseRules(input))),
);

const heatSchema: GenericSchema<HeatSlot> = object({
  evening: number(),
  table: number(),
  game: number(),
});

export const forGroupSchema: GenericSchema<ForGroup> = object({
  id: string(),
  heat: optional(heatSchema),
  people: record(string(), number()),
});
