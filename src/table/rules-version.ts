import type { Rules } from "../rules/settings.js";
import { OPTIONAL_RULES } from "../rules/settings.js";
import type { Table } from "./state.js";

const LATER_CHOICES: readonly unknown[] = ["faces", "wins", "points"];

/** The earliest version of the rules that has all of these. */
export function versionOf(rules: Rules): number {
  const isLater =
    OPTIONAL_RULES.some((rule) => rule in rules) ||
    Object.values(rules).some((value) => LATER_CHOICES.includes(value));
  return isLater ? 2 : 1;
}

/** The version of the rules that a client needs for all that a table shows it. */
export function versionNeeded({ rules, match, previous }: Table): number {
  return Math.max(
    ...[rules, match?.game.rules, previous?.game.rules].map((each) => (each ? versionOf(each) : 1)),
  );
}
