import type { ComponentChildren, VNode } from "preact";
import { ruleApplies } from "../../../rules/formats/index.js";
import { changedRules, presetOf } from "../../../rules/presets.js";
import { DEFAULT_RULES, type Rules } from "../../../rules/settings.js";
import { choiceTitle } from "../../../text/rule-guide.js";
import { describeRule } from "../../../text/rules.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say, sentences } from "../../../text/say.js";
import { Choice } from "../controls/Choice.js";
import { Fold } from "../controls/Fold.js";
import { type Aspect, BOX, changesOf, ENDING, presetIn } from "./editing.js";
import { choose, type EditorProps, RuleField, refusalOf } from "./RuleField.js";
import "./rules-editor.css";

interface PresetChoiceProps extends EditorProps {
  aspect: Aspect;
  legend: string;
  more: string;
  wordsOf: (preset: Rules) => { label: string; help: string };
}

function boxWords(preset: Rules): { label: string; help: string } {
  const name = presetOf(preset) ?? "classic";
  return { label: rulesTitle(preset), help: say(`guide.preset.${name}`) };
}

/** An ending that is no preset of its own goes by the name of its format. */
function endingWords(preset: Rules): { label: string; help: string } {
  if (preset !== DEFAULT_RULES && presetOf(preset)) return boxWords(preset);
  return { label: choiceTitle("format", preset.format), help: describeRule("format", preset) };
}

function PresetChoice({ aspect, legend, more, wordsOf, ...editor }: PresetChoiceProps): VNode {
  const { rules } = editor;
  const chosen = presetIn(aspect, rules);
  const own = changedRules(rules).filter((rule) => aspect.rules.includes(rule));
  return (
    <Choice
      legend={legend}
      more={more}
      value={chosen}
      onChange={(preset) => choose(editor, changesOf(aspect, preset))}
      options={aspect.presets.map((preset) => ({
        value: preset,
        label: wordsOf(preset).label,
        refusal: refusalOf(editor, changesOf(aspect, preset)),
      }))}
      help={
        chosen ? wordsOf(chosen).help : sentences(...own.map((rule) => describeRule(rule, rules)))
      }
    />
  );
}

/** Which box and which ending, and folded behind them every house rule that has an effect. */
export function RulesEditor({
  children,
  ...editor
}: EditorProps & {
  /** Shown last, outside the folded house rules. */
  children?: ComponentChildren;
}): VNode {
  const { rules } = editor;
  const hasOwnRules = !presetIn(BOX, rules) || !presetIn(ENDING, rules);
  const shown = [...BOX.rules, ...ENDING.rules].filter((rule) => ruleApplies(rule, rules));
  return (
    <div class="rules-editor card stack">
      <div class="presets">
        <PresetChoice
          {...editor}
          aspect={BOX}
          legend={say("rulesEditor.whichBox")}
          more={say("rulesEditor.moreBoxes")}
          wordsOf={boxWords}
        />
        <PresetChoice
          {...editor}
          aspect={ENDING}
          legend={say("rulesEditor.whichEnding")}
          more={say("rulesEditor.moreEndings")}
          wordsOf={endingWords}
        />
      </div>
      <Fold
        title={say(hasOwnRules ? "rulesEditor.houseRulesInUse" : "rulesEditor.houseRules")}
        startsOpen={hasOwnRules}
      >
        <div class="house-rules">
          {shown.map((rule) => (
            <RuleField key={rule} rule={rule} {...editor} />
          ))}
        </div>
      </Fold>
      {children}
    </div>
  );
}
