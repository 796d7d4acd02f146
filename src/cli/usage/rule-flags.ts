import type { Command } from "commander";
import { parseTileList } from "../../record/typed-lists.js";
import { OPERATIONS } from "../../rules/box/operations.js";
import { type Tiles, tilesOf } from "../../rules/box/tiles.js";
import { parseRules } from "../../rules/parse-rules.js";
import { PRESET_NAMES, PRESETS } from "../../rules/presets.js";
import type { Result } from "../../rules/result.js";
import { RULE_CHOICES, RULE_NAMES, type Rules } from "../../rules/settings.js";
import { parseChoice } from "../../rules/unchecked.js";
import { GameError, unwrap } from "../../text/problems.js";

/** Rule flags as the parser hands them over: unchecked. */
export type RuleFlags = { [Flag in keyof Rules | "preset"]?: string | boolean };

export function withRuleFlags(command: Command): Command {
  const among = (rule: keyof typeof RULE_CHOICES): string => RULE_CHOICES[rule].join(", ");
  return command
    .optionsGroup("Rules (a flag overrides the preset):")
    .option("--preset <name>", PRESET_NAMES.join(", "))
    .option("--tiles <n>", "tiles in the box: 6 to 12")
    .option("--rows <n>", "rows of tiles: 1 or 2")
    .option("--back-tiles <rule>", `when a back tile may be shut: ${among("backTiles")}`)
    .option("--start <tiles>", "the tiles that are open when a turn starts, such as 4-9")
    .option("--pass <rule>", `when the dice pass on: ${among("pass")}`)
    .option("--shut <rule>", `which tiles a roll may shut: ${among("shut")}`)
    .option("--operations <list>", `what two dice may make, one or more of: ${OPERATIONS.join()}`)
    .option("--one-die <rule>", `one die on a low box: ${among("oneDie")}`)
    .option("--one-die-when <rule>", `when the box is low: ${among("oneDieWhen")}`)
    .option("--scoring <rule>", `what open tiles score: ${among("scoring")}`)
    .option("--format <rule>", `how a match ends: ${among("format")}`)
    .option("--starter <rule>", `who starts a round: ${among("starter")}`)
    .option("--rounds <n>", "rounds in a rounds or pot match, or to win in a wins match: 1 to 50")
    .option("--target <n>", "the total for a target, elimination or points match")
    .option("--target-check <rule>", `when the target counts: ${among("targetCheck")}`)
    .option("--stake <n>", "chips per player and round in a pot match: 1 to 100")
    .option("--shut-wins", "a shut box wins the match at once")
    .option("--no-shut-wins", "a shut box scores 0, and play goes on")
    .optionsGroup("Options:");
}

/** A flag's value as a number if it spells one, so that its check can quote anything else. */
export function numberOrText<T>(value: T): T | number {
  const text = typeof value === "string" ? value.normalize("NFKC").trim() : "";
  return /^-?(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(",", "")) : value;
}

/** A flag as it is typed: `oneDie` is `--one-die`. */
export function flagOf(field: string): string {
  return `--${field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function unwrapFlags(rules: Result<Rules>): Rules {
  if (rules.ok) return rules.value;
  const { error } = rules;
  throw new GameError("field" in error ? { ...error, field: flagOf(error.field) } : error);
}

function startOn(tiles: unknown, typed: string): Tiles {
  const start = parseTileList(typed, unwrapFlags(parseRules({ tiles })));
  if (start.ok) return tilesOf(start.value);
  throw new GameError({ ...start.error, inStart: true });
}

export function rulesFromFlags(flags: RuleFlags): Rules {
  const preset = PRESETS[unwrap(parseChoice("--preset", PRESET_NAMES, flags.preset ?? "classic"))];
  const given = Object.fromEntries(RULE_NAMES.map((rule) => [rule, numberOrText(flags[rule])]));
  const start =
    typeof flags.start === "string" ? startOn(given.tiles ?? preset.tiles, flags.start) : undefined;
  const operations =
    typeof flags.operations === "string" ? (flags.operations.match(/[^\s,]+/g) ?? []) : undefined;
  return unwrapFlags(parseRules({ ...given, start, operations }, preset));
}
