// A practice link is a link to rules, and shares its version. It adds `level`, `hints=off` and `dice=own`.

import { checkPlayerCount } from "../../../rules/game.js";
import { LEVELS, levelOf, rulesAt } from "../../../rules/levels.js";
import { parseRules } from "../../../rules/parse-rules.js";
import type { Result } from "../../../rules/result.js";
import { assertOk, ok } from "../../../rules/result.js";
import type { Rules } from "../../../rules/settings.js";
import { parseChoice } from "../../../rules/unchecked.js";
import { rulesFromQuery, rulesToQuery } from "./rules-link.js";

/** A solo game with "Let me work it out". */
export interface Practice {
  rules: Rules;
  hints: boolean;
  ownDice: boolean;
}

/** The rules for one player. A match that needs company becomes a single turn on the same box. */
export function soloRules(rules: Rules): Rules {
  return checkPlayerCount(rules, 1).ok ? rules : assertOk(parseRules({ format: "single" }, rules));
}

export function practiceToQuery({ rules, hints, ownDice }: Practice): URLSearchParams {
  const level = levelOf(rules);
  const query = rulesToQuery(rules, level && rulesAt(level));
  if (level && level !== "add") query.set("level", level);
  if (!hints) query.set("hints", "off");
  if (ownDice) query.set("dice", "own");
  return query;
}

export function practiceFromQuery(query: URLSearchParams): Result<Practice> {
  const level = parseChoice("level", LEVELS, query.get("level") ?? "add");
  if (!level.ok) return level;
  const rules = rulesFromQuery(query, ["level", "hints", "dice"], rulesAt(level.value));
  if (!rules.ok) return rules;
  const hints = parseChoice("hints", ["on", "off"], query.get("hints") ?? "on");
  if (!hints.ok) return hints;
  const dice = parseChoice("dice", ["screen", "own"], query.get("dice") ?? "screen");
  if (!dice.ok) return dice;
  return ok({
    rules: soloRules(rules.value),
    hints: hints.value === "on",
    ownDice: dice.value === "own",
  });
}
