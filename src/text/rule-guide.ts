// Names and examples for choosing rules.

import { layoutOf } from "../rules/box/layouts.js";
import { legalSets } from "../rules/box/moves.js";
import { totalsOf } from "../rules/box/operations.js";
import { BACK, setOf, tileBit, tilesOf } from "../rules/box/tiles.js";
import { formatOf } from "../rules/formats/index.js";
import type { ChoiceRule, Rules } from "../rules/settings.js";
import { aboutScore } from "./narration.js";
import type { FormatMessage } from "./rules.js";
import { describeRule } from "./rules.js";
import { say, sentences } from "./say.js";
import { scoreText } from "./score.js";
import { listOf } from "./words.js";

/** A rule and one of its choices, as the catalogue joins them: "oneDie.never". */
type ChoiceKey<Among extends ChoiceRule> = {
  [Rule in Among]: `${Rule}.${Rules[Rule]}`;
}[Among];

function choiceKey<Rule extends ChoiceRule>(rule: Rule, value: Rules[ChoiceRule]): ChoiceKey<Rule> {
  return `${rule}.${value}` as ChoiceKey<Rule>;
}

export function choiceTitle(rule: ChoiceRule, value: Rules[ChoiceRule]): string {
  if (rule === "format") return say(`format.${value as Rules["format"]}.title`);
  return say(`guide.choice.${choiceKey(rule, value)}`);
}

/** A rule at work in a small case. */
function ruleExample(rule: keyof Rules, rules: Rules): string {
  const [below, target, above] = [-1, 0, 1].map((by) => scoreText(rules, rules.target + by));
  const layout = layoutOf(rules);
  switch (rule) {
    case "tiles":
      return say("guide.example.tiles", { score: scoreText(rules, layout.score(layout.start)) });
    case "shut": {
      const moves = legalSets(rules, layout.all, [3, 5])
        .filter((set) => set < tileBit(BACK + 1))
        .map((set) => tilesOf(set).join("+"));
      // Their product has dozens of moves, which would explain nothing.
      if (moves.length > 8) return "";
      return say("guide.example.shut", { moves: listOf(moves, "or") });
    }
    case "operations":
      return say("guide.example.operations", { totals: listOf(totalsOf(rules, [2, 5]), "or") });
    case "scoring": {
      const open = rules.rows === 2 ? [2, ...tilesOf(layout.behind(tileBit(2)))] : [2, 4, 6];
      return say("guide.example.scoring", aboutScore(rules, open, layout.score(setOf(open))));
    }
    case "shutWins":
      return say(rules.shutWins ? "guide.example.shutWins" : "guide.example.shutPlaysOn");
    case "start":
    case "rows":
      return say(rule === "start" ? "guide.example.start" : "guide.example.rows");
    case "rounds":
      if (!formatOf(rules).length)
        return say("format.wins.roundsExample", { count: 2 * rules.rounds - 1 });
      return say("guide.example.rounds", { count: rules.rounds });
    case "target":
      return say(`format.${rules.format}.targetExample` as FormatMessage<"targetExample">, {
        above,
        below,
      });
    case "format":
      return say(`format.${rules.format}.example`, { target, above });
    case "stake":
      return say("guide.example.stake", { count: 4 * rules.stake });
    default:
      return say(`guide.example.${choiceKey(rule, rules[rule])}`);
  }
}

/** What a rule means, and an example of it. */
export function explainRule(rule: keyof Rules, rules: Rules): string {
  return sentences(describeRule(rule, rules), ruleExample(rule, rules));
}
