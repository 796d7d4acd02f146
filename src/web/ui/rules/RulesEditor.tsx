import type { ComponentChildren, VNode } from "preact";
import { ruleApplies } from "../../../rules/formats/index.js";
import { changedRules, presetOf } from "../../../rules/presets.js";
import { DEFAULT_RULES, type Rules } from "../../../rules/settings.js";
import { choiceTitle } from "../../../text/rule-guide.js";
import { describeRule } from "../../../text/rules.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say, sentences } from "../../../text/say.js";
import { Choice, type Option } from "../controls/Choice.js";
import { Fold } from "../controls/Fold.js";
import { type Aspect, BOX, changesOf, ENDING, endingOf, presetIn } from "./editing.js";
import { BoxPicture, EndingPicture } from "./pictures.js";
import { choose, type EditorProps, RuleField, refusalOf } from "./RuleField.js";
import "./rules-editor.css";

type Look = Required<Pick<Option<Rules>, "label" | "note" | "picture">>;

interface PresetChoiceProps extends EditorProps {
  aspect: Aspect;
  legend: string;
  more: string;
  chosen: Rules | undefined;
  lookOf: (preset: Rules) => Look;
}

function presetWords(preset: Rules): Omit<Look, "picture"> {
  return { label: rulesTitle(preset), note: say(`guide.preset.${presetOf(preset) ?? "classic"}`) };
}

/** The house rules of one aspect, a sentence each. */
function ownRules(aspect: Aspect, rules: Rules): string {
  const own = changedRules(rules).filter((rule) => aspect.rules.includes(rule));
  return sentences(...own.map((rule) => describeRule(rule, rules)));
}

function boxLook(preset: Rules): Look {
  return { ...presetWords(preset), picture: <BoxPicture rules={preset} /> };
}

/** An ending that is tuned, or is no preset of its own, goes by the name of its format. */
function endingLook(preset: Rules, rules: Rules): Look {
  const isTuned = preset === endingOf(rules) && !presetIn(ENDING, rules);
  const picture = <EndingPicture rules={isTuned ? rules : preset} />;
  if (!isTuned && preset !== DEFAULT_RULES && presetOf(preset))
    return { ...presetWords(preset), picture };
  const note = isTuned ? ownRules(ENDING, rules) : describeRule("format", preset);
  return { label: choiceTitle("format", preset.format), note, picture };
}

function PresetChoice({
  aspect,
  legend,
  more,
  chosen,
  lookOf,
  ...editor
}: PresetChoiceProps): VNode {
  return (
    <Choice
      legend={legend}
      more={more}
      value={chosen}
      onChange={(preset) => choose(editor, changesOf(aspect, preset))}
      options={aspect.presets.map((preset) => ({
        ...lookOf(preset),
        value: preset,
        refusal: refusalOf(editor, changesOf(aspect, preset)),
      }))}
      help={chosen ? lookOf(chosen).note : ownRules(aspect, editor.rules)}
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
  const shown = [...BOX.rules, ...ENDING.rules]
    .filter((rule) => rule !== "format")
    .filter((rule) => ruleApplies(rule, rules));
  return (
    <div class="rules-editor card stack">
      <div class="presets">
        <PresetChoice
          {...editor}
          aspect={BOX}
          legend={say("rulesEditor.whichBox")}
          more={say("rulesEditor.moreBoxes")}
          chosen={presetIn(BOX, rules)}
          lookOf={boxLook}
        />
        <PresetChoice
          {...editor}
          aspect={ENDING}
          legend={say("rulesEditor.whichEnding")}
          more={say("rulesEditor.moreEndings")}
          chosen={endingOf(rules)}
          lookOf={(preset) => endingLook(preset, rules)}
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
