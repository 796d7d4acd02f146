import type { Rules } from "../../../rules/settings.js";
import { DEFAULT_RULES } from "../../../rules/settings.js";
import { rulesName } from "../../../text/rules.js";
import type { Summary } from "../storage/history/summary.js";

type SummaryRules = Pick<Summary, "rulesKey" | "ruleChanges">;

export function rulesOf({ ruleChanges }: SummaryRules): Rules {
  return { ...DEFAULT_RULES, ...ruleChanges };
}

const names = new Map<string, string>();

/** A history has many games and few sets of rules, so each set is named once. */
export function rulesNameOf(summary: SummaryRules): string {
  const name = names.get(summary.rulesKey) ?? rulesName(rulesOf(summary));
  names.set(summary.rulesKey, name);
  return name;
}
