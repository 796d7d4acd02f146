// A preset says either which box is played or how the match ends, so one of each can be chosen.

import { fullBox, tilesOf } from "../../../rules/box/tiles.js";
import { formatOf } from "../../../rules/formats/index.js";
import { checkPlayerCount } from "../../../rules/game.js";
import { parseRules } from "../../../rules/parse-rules.js";
import { PRESET_NAMES, PRESETS, type PresetName, rulesKey } from "../../../rules/presets.js";
import type { Result } from "../../../rules/result.js";
import { DEFAULT_RULES, RULE_NAMES, type Rules, ruleRange } from "../../../rules/settings.js";

/** One of the two questions that rules answer. */
export interface Aspect {
  /** The rules that it sets, in the order in which they are shown. */
  rules: readonly (keyof Rules)[];
  /** The usual ones first. */
  presets: readonly Rules[];
}

const BOX_RULES: Aspect["rules"] = [
  "tiles",
  "rows",
  "backTiles",
  "start",
  "operations",
  "shut",
  "oneDie",
  "oneDieWhen",
  "scoring",
  "pass",
];

function presetsOf(usual: readonly PresetName[], isOneRound: boolean): Rules[] {
  const others = PRESET_NAMES.filter((name) => !!formatOf(PRESETS[name]).isOneRound === isOneRound);
  return [...new Set([...usual, ...others])].map((name) => PRESETS[name]);
}

export const BOX: Aspect = {
  rules: BOX_RULES,
  presets: presetsOf(
    ["classic", "full-house", "four-sided", "two-rows", "either-die", "three-down"],
    true,
  ),
};

export const ENDING: Aspect = {
  rules: RULE_NAMES.filter((rule) => !BOX_RULES.includes(rule)),
  presets: [
    ...presetsOf(["classic", "best-of-three", "knockout", "race", "count-up", "pub"], false),
    { ...DEFAULT_RULES, format: "rounds" },
  ],
};

/** The changes that choosing a preset makes to one aspect. */
export function changesOf(aspect: Aspect, preset: Rules): Partial<Rules> {
  return Object.fromEntries(aspect.rules.map((rule) => [rule, preset[rule]]));
}

/** The preset that these rules have for one aspect, if they have no house rule there. */
export function presetIn(aspect: Aspect, rules: Rules): Rules | undefined {
  const key = rulesKey(rules);
  return aspect.presets.find(
    (preset) => rulesKey({ ...rules, ...changesOf(aspect, preset) }) === key,
  );
}

/** The ending that these rules have, or have tuned: a target of 60 is still a knockout. */
export function endingOf(rules: Rules): Rules {
  const alike = ENDING.presets.filter(({ format }) => format === rules.format);
  return alike.find(({ shutWins }) => shutWins === rules.shutWins) ?? alike[0];
}

/** The tiles that start down stay down on a box of another size, unless that leaves none. */
function startOn(size: number, { start, tiles }: Rules): Rules["start"] {
  const open =
    start && tilesOf(fullBox(size)).filter((tile) => tile > tiles || start.includes(tile));
  return open?.length ? open : null;
}

/** The rules after a change, or why it cannot be played, by so many `players` if that is known. */
export function changeRules(
  rules: Rules,
  changes: Partial<Rules>,
  players?: number,
): Result<Rules> {
  const changed = { ...rules, start: startOn(changes.tiles ?? rules.tiles, rules), ...changes };
  // Another scoring or fewer tiles can put the target out of range.
  const target = Math.min(changed.target, ruleRange("target", changed)[1]);
  const parsed = parseRules({ ...changed, target });
  // Only a choice of format is refused for the players: they may be about to change.
  if (!parsed.ok || !players || !changes.format) return parsed;
  const count = checkPlayerCount(parsed.value, players);
  return count.ok ? parsed : count;
}
