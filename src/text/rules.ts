import { ruleApplies } from "../rules/formats/index.js";
import { changedRules, type PresetName, presetOf } from "../rules/presets.js";
import { RULE_NAMES, type Rules } from "../rules/settings.js";
import { counted, grouped } from "./words.js";

export const PRESET_TITLES: Record<PresetName, string> = {
  classic: "Classic",
  automatic: "Automatic die",
  "full-house": "Full house",
  "two-tiles": "Two tiles",
  "match-the-dice": "Match the dice",
  digits: "Digits",
  race: "Race",
  knockout: "Knockout",
  pub: "Pub",
  forfeit: "Forfeit",
  jackpot: "Jackpot",
};

/** The preset's name, or "House rules" where the rules match none. */
export function rulesTitle(rules: Rules): string {
  const preset = presetOf(rules);
  return preset ? PRESET_TITLES[preset] : "House rules";
}

/** A name that tells house rules apart: "House rules (tiles 10, scoring digits)". */
export function rulesName(rules: Rules): string {
  if (presetOf(rules)) return rulesTitle(rules);
  const changes = changedRules(rules).map((rule) => {
    const setting = { true: "yes", false: "no" }[String(rules[rule])] ?? rules[rule];
    return `${rule.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)} ${setting}`;
  });
  return `${rulesTitle(rules)} (${changes.join(", ")})`;
}

/** What one rule means for the players, in a sentence. */
export function describeRule(rule: keyof Rules, rules: Rules): string {
  switch (rule) {
    case "tiles":
      return `The box has tiles 1 to ${rules.tiles}.`;
    case "shut":
      return {
        any: "Shut any tiles that add up to the roll.",
        two: "Shut one or two tiles that add up to the roll.",
        dice: "Shut the tile of the total, or both tiles that the dice show.",
        one: "Shut exactly one tile: either die, or the total.",
      }[rules.shut];
    case "oneDie":
      return {
        optional: "Once the box is low, choose one die or two before each roll.",
        automatic: "Once the box is low, always roll one die.",
        never: "Always roll two dice.",
      }[rules.oneDie];
    case "oneDieWhen":
      return rules.oneDieWhen === "low-tiles"
        ? "The box is low when every open tile is 6 or less."
        : "The box is low when the open tiles add up to 6 or less.";
    case "scoring":
      return {
        sum: "A turn scores the sum of the open tiles.",
        digits: "A turn scores the open tiles read as one number.",
        count: "A turn scores a point for each open tile.",
      }[rules.scoring];
    case "format":
      return {
        single: "One turn each, and the lowest score wins.",
        rounds: "After the last round, the lowest total wins.",
        target: "When a total passes the target, the lowest total wins.",
        elimination: "A player who reaches the target is out, and the last one in wins.",
        pot: "Each round’s lowest score takes the pot, and the most chips win.",
      }[rules.format];
    case "shutWins":
      if (rules.shutWins) return "Shutting the box wins the match at once.";
      return rules.format === "pot"
        ? "Shutting the box takes a double pot at once, and play goes on."
        : "Shutting the box scores 0, and play goes on.";
    case "starter":
      return rules.starter === "fixed"
        ? "The same player starts every round."
        : "The next player starts each new round.";
    case "rounds":
      return `The match has ${counted(rules.rounds, "round")}.`;
    case "target":
      return `The target is ${grouped(rules.target)}.`;
    case "targetCheck":
      return rules.targetCheck === "round"
        ? "The target counts at the end of a round."
        : "The target counts after every turn.";
    case "stake":
      return `Everyone puts in ${counted(rules.stake, "chip")} a round.`;
  }
}

/** The rules in force, a sentence each. */
export function describeRules(rules: Rules): string[] {
  return RULE_NAMES.filter((rule) => ruleApplies(rule, rules)).map((rule) =>
    describeRule(rule, rules),
  );
}
