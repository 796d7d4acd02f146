import { boolean, type InferOutput, object, optional, parse, picklist } from "valibot";
import { GOALS } from "../../../solver/goal.js";
import { type Stored, stored } from "./stored.js";

const schema = object({
  sound: optional(boolean(), true),
  theme: optional(picklist(["auto", "light", "dark"]), "auto"),
  shortcuts: optional(boolean(), true),
  pace: optional(picklist(["slow", "normal", "fast"]), "normal"),
  goal: optional(picklist(GOALS), "win"),
  showDeadChance: optional(boolean(), false),
  showShutChance: optional(boolean(), false),
  showWinChance: optional(boolean(), false),
  offersPush: optional(boolean(), true),
});

export type Preferences = InferOutput<typeof schema>;

export const preferences: Stored<Preferences> = stored("preferences", schema, () =>
  parse(schema, {}),
);

export function prefer(changes: Partial<Preferences>): void {
  preferences.update((latest) => ({ ...latest, ...changes }));
}
