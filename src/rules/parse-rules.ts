import { OPERATIONS, type Operation, onlyAdds } from "./box/operations.js";
import type { Tiles } from "./box/tiles.js";
import { checkTiles, fullBox, NO_TILES, tilesOf } from "./box/tiles.js";
import { MOST_COLUMNS } from "./box/turn-rules.js";
import { formatOf } from "./formats/index.js";
import type { Exclusion } from "./problems.js";
import type { Result } from "./result.js";
import { fail, ok } from "./result.js";
import type { ChoiceRule, NumberRule, Rules } from "./settings.js";
import { DEFAULT_RULES, RULE_CHOICES, RULE_NAMES, ruleRange } from "./settings.js";
import { isObject, notAnObject, parseChoice, parseList, parseWhole, quote } from "./unchecked.js";

/** The first of the combinations that cannot be played, if these rules have one. */
function exclusionIn(rules: Rules): Exclusion | null {
  const hasDigits = rules.scoring === "digits";
  if (hasDigits && formatOf(rules).earns) return "points-digits";
  if (rules.rows !== 2) return null;
  if (rules.tiles > MOST_COLUMNS) return "rows-tiles";
  if (hasDigits) return "rows-digits";
  if (rules.start) return "rows-start";
  if (!onlyAdds(rules)) return "rows-operations";
  return rules.shut === "any" || rules.shut === "two" ? null : "rows-shut";
}

function parseStart(value: unknown, { tiles }: Rules): Result<Tiles | null> {
  if (value === null) return ok(null);
  const list = parseList("start", value);
  const set = list.ok ? checkTiles(list.value, { tiles }) : list;
  if (!set.ok) return fail({ ...set.error, inStart: list.ok });
  if (set.value === NO_TILES) return fail({ code: "empty-start" });
  return ok(set.value === fullBox(tiles) ? null : tilesOf(set.value));
}

/** The same operations always come out in the same order, so that equal rules have equal keys. */
function parseOperations(value: unknown): Result<Operation[]> {
  const list = parseList("operations", value);
  if (!list.ok) return list;
  const given = new Set<Operation>();
  for (const name of list.value) {
    const operation = parseChoice("operations", OPERATIONS, name);
    if (!operation.ok) return operation;
    given.add(operation.value);
  }
  if (given.size === 0) return fail({ code: "no-operations" });
  return ok(OPERATIONS.filter((operation) => given.has(operation)));
}

function parseRule(field: keyof Rules, value: unknown, earlier: Rules): Result<unknown> {
  if (field === "shutWins") {
    if (typeof value === "boolean") return ok(value);
    return fail({ code: "bad-choice", field, found: quote(value), choices: ["true", "false"] });
  }
  if (field === "start") return parseStart(value, earlier);
  if (field === "operations") return parseOperations(value);
  if (field in RULE_CHOICES) return parseChoice(field, RULE_CHOICES[field as ChoiceRule], value);
  return parseWhole(field, value, ...ruleRange(field as NumberRule, earlier));
}

/** Checks unchecked rules. A missing one is taken from `base`; an unknown one is refused. */
export function parseRules(input: unknown, base: Rules = DEFAULT_RULES): Result<Rules> {
  if (!isObject(input)) return notAnObject("rules", input);
  const unknown = Object.keys(input).find((name) => !RULE_NAMES.includes(name as keyof Rules));
  if (unknown !== undefined) {
    return fail({ code: "unknown-rule", rule: unknown, known: RULE_NAMES });
  }
  const rules = { ...DEFAULT_RULES };
  for (const field of RULE_NAMES) {
    const value = input[field] === undefined ? base[field] : input[field];
    const parsed = parseRule(field, value, rules);
    if (!parsed.ok) return parsed;
    (rules as Record<string, unknown>)[field] = parsed.value;
  }
  const combination = exclusionIn(rules);
  return combination ? fail({ code: "excluded", combination }) : ok(rules);
}
