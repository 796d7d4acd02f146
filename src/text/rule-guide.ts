// Names, summaries and examples for choosing rules. Every example is worked out by the engine.

import { legalSets } from "../rules/box/moves.js";
import { scoreOf } from "../rules/box/scoring.js";
import { fullBox, setOf, tilesOf } from "../rules/box/tiles.js";
import type { BotLevel } from "../rules/players.js";
import type { PresetName } from "../rules/presets.js";
import type { ChoiceRule, Rules } from "../rules/settings.js";
import { aboutScore } from "./narration.js";
import { say } from "./say.js";
import { counted, grouped, listOf } from "./words.js";

export const PRESET_LINES: Record<PresetName, string> = {
  classic: "Nine tiles, one turn each, lowest score wins",
  automatic: "One die is a must once 7, 8 and 9 are shut",
  "full-house": "The big box, with twelve tiles",
  "two-tiles": "At most two tiles a roll",
  "match-the-dice": "Shut the total, or just what the dice show",
  digits: "Open 2, 4 and 6 score 246",
  race: "Play until someone passes 45",
  knockout: "Out at 45. Stay in, or shut the box, to win",
  pub: "Five rounds for a pot of chips",
  forfeit: "As Pub, but a shut box ends it and the rest pay",
  jackpot: "Thai style: one tile a roll",
};

export const BOT_LINES: Record<BotLevel, string> = {
  random: "picks any legal move",
  casual: "plays well, with slips",
  greedy: "shuts the highest tiles",
  perfect: "plays to win",
};

export const RULE_TITLES: Record<keyof Rules, string> = {
  tiles: "Tiles",
  shut: "A roll may shut",
  oneDie: "One die on a low box",
  oneDieWhen: "The box is low when",
  scoring: "Scoring",
  format: "The match",
  shutWins: "A shut box wins at once",
  starter: "Each round is started by",
  rounds: "Rounds",
  target: "Target",
  targetCheck: "The target counts",
  stake: "Stake",
};

export const CHOICE_TITLES: { [Rule in ChoiceRule]: Record<Rules[Rule], string> } = {
  shut: { any: "Any tiles", two: "Up to two", dice: "The dice", one: "One tile" },
  oneDie: { optional: "Your choice", automatic: "Always", never: "Never" },
  oneDieWhen: { "low-tiles": "No tile is above 6", "low-total": "The total is 6 or less" },
  scoring: { sum: "Sum", digits: "Digits", count: "Count" },
  format: {
    single: "One round",
    rounds: "Rounds",
    target: "To a target",
    elimination: "Elimination",
    pot: "For a pot",
  },
  starter: { fixed: "The same player", rotating: "The next player" },
  targetCheck: { round: "After a round", turn: "After a turn" },
};

/** A rule at work in a small case. */
export function ruleExample(rule: keyof Rules, rules: Rules): string {
  const target = grouped(rules.target);
  const past = grouped(rules.target + 1);
  const full = fullBox(rules.tiles);
  switch (rule) {
    case "tiles":
      return `With nothing shut, a turn would score ${grouped(scoreOf(rules.scoring, full))}.`;
    case "shut": {
      const moves = legalSets(rules, full, [3, 5]).map((set) => tilesOf(set).join("+"));
      return `A 3 and a 5 can shut ${listOf(moves, "or")}.`;
    }
    case "oneDie":
      return {
        optional: "With just 1 and 2 open, you may roll one die or two.",
        automatic: "With just 1 and 2 open, you roll one die.",
        never: "With just the 1 open, you still roll two dice.",
      }[rules.oneDie];
    case "oneDieWhen":
      return `With 2, 4 and 6 open, the box is ${rules.oneDieWhen === "low-tiles" ? "low" : "not low yet"}.`;
    case "scoring":
      return say(
        "narration.scoreExample",
        aboutScore(rules, [2, 4, 6], scoreOf(rules.scoring, setOf([2, 4, 6]))),
      );
    case "format":
      return {
        single: "A 7 beats a 12.",
        rounds: "Turns of 7, 12 and 3 make a total of 22.",
        target: `A total of ${past} ends it, but ${target} does not.`,
        elimination: `A total of ${target} is out.`,
        pot: "Chips are only ever points, never money.",
      }[rules.format];
    case "shutWins":
      return rules.shutWins
        ? "If the first player shuts it, nobody else gets a turn."
        : "A later player can still shut it too.";
    case "starter":
      return `The ${rules.starter === "fixed" ? "first" : "second"} player starts round 2.`;
    case "rounds":
      return `Everyone gets up to ${counted(rules.rounds, "turn")}.`;
    case "target":
      return rules.format === "target"
        ? `The first total of ${past} or more ends the match.`
        : `On ${grouped(rules.target - 1)} you are still in.`;
    case "targetCheck":
      return rules.targetCheck === "round"
        ? "If the first player crosses it, the others still take their turns."
        : "If the first player crosses it, that counts before the others play.";
    case "stake":
      return `Four players play for ${counted(4 * rules.stake, "chip")}.`;
  }
}
