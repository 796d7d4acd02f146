import type { PresetName } from "../rules/presets.js";
import { presetOf } from "../rules/presets.js";
import type { Rules } from "../rules/settings.js";
import { say } from "./say.js";

export function presetTitle(name: PresetName): string {
  return say(`rules.preset.${name}`);
}

/** The preset's name, or "House rules" where the rules match none. */
export function rulesTitle(rules: Rules): string {
  const preset = presetOf(rules);
  return preset ? presetTitle(preset) : say("rules.house");
}
