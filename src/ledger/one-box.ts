import { rulesKey } from "../rules/presets.js";
import { DEFAULT_RULES, type Rules } from "../rules/settings.js";
import { rulesOf } from "./summary.js";

/** One turn each, on the box of these rules. */
export function oneTurnEach(rules: Rules): Rules {
  return { ...rules, format: "single", shutWins: DEFAULT_RULES.shutWins };
}

/** A number of turns for one player, on the box of these rules. A shut box does not cut them short. */
export function turnsAlone(rules: Rules, turns: number): Rules {
  const one = { ...oneTurnEach(rules), rounds: turns };
  return turns === 1 ? one : { ...one, format: "rounds", shutWins: false };
}

/** Equal for games whose turns can be compared, whatever the match around them. */
export function boxKeyOf(game: { rulesKey: string; ruleChanges: Partial<Rules> }): string {
  // Most games keep the default rules, and a group loads thousands at once.
  if (Object.keys(game.ruleChanges).length === 0) return game.rulesKey;
  return rulesKey(oneTurnEach(rulesOf(game)));
}
