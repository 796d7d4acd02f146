import { rulesOf, type Summary } from "../../../ledger/summary.js";
import { rulesName } from "../../../text/rules-title.js";

type SummaryRules = Pick<Summary, "rulesKey" | "ruleChanges">;

const names = new Map<string, string>();

/** A history has many games and few sets of rules, so each set is named once. */
export function rulesNameOf(summary: SummaryRules): string {
  const name = names.get(summary.rulesKey) ?? rulesName(rulesOf(summary));
  names.set(summary.rulesKey, name);
  return name;
}
