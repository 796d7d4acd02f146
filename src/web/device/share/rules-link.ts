// Rules in a link are a query string: the link's version, then each rule that is not the default.

import { parseRules } from "../../../rules/parse-rules.js";
import { fail, type Result } from "../../../rules/result.js";
import { DEFAULT_RULES, isSameIn, RULE_NAMES, type Rules } from "../../../rules/settings.js";

const LINK_VERSION = 1;

export function rulesToQuery(rules: Rules, base: Rules = DEFAULT_RULES): URLSearchParams {
  const changed = RULE_NAMES.filter((rule) => !isSameIn(rule, rules, base));
  return new URLSearchParams([
    ["v", String(LINK_VERSION)],
    ...changed.map((rule) => [rule, String(rules[rule])]),
  ]);
}

function typed(name: string, text: string): unknown {
  if (name === "start") return text.split(/[ ,]/).map((tile) => typed("", tile));
  if (name === "operations") return text.split(/[ ,]+/);
  return /^(true|false|0|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text;
}

/** Reads the rules in a query. A field that is not a rule is refused, unless it is in `others`. */
export function rulesFromQuery(
  query: URLSearchParams,
  others: string[] = [],
  base: Rules = DEFAULT_RULES,
): Result<Rules> {
  const version = Number(query.get("v"));
  if (version > LINK_VERSION) return fail({ code: "newer-version", version });
  const fields = [...query].filter(([name]) => name !== "v" && !others.includes(name));
  return parseRules(
    Object.fromEntries(fields.map(([name, text]) => [name, typed(name, text)])),
    base,
  );
}
