import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { ruleApplies } from "../../../rules/formats/index.js";
import { PRESET_NAMES, PRESETS, presetOf } from "../../../rules/presets.js";
import {
  inFull,
  parseRules,
  RULE_CHOICES,
  RULE_NAMES,
  type Rules,
  ruleRange,
} from "../../../rules/settings.js";
import { choiceTitle, explainRule } from "../../../text/rule-guide.js";
import { presetTitle } from "../../../text/rules.js";
import { say } from "../../../text/say.js";
import { Choice } from "../controls/Choice.js";
import { NumberField } from "../controls/NumberField.js";
import { Switch } from "../controls/Switch.js";
import "./rules-editor.css";

interface RulesEditorProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
  /** Shown last, outside the folded house rules. */
  children?: ComponentChildren;
}

/** One house rule, explained by an example. */
function RuleField({ rule, rules, onChange }: RulesEditorProps & { rule: keyof Rules }): VNode {
  const title = say(`guide.rule.${rule}`);
  const help = explainRule(rule, rules);

  function set(value: unknown): void {
    const changed: Rules = { ...rules, [rule]: value };
    // Another scoring or fewer tiles can put the target out of range.
    const parsed = parseRules({
      ...changed,
      target: Math.min(changed.target, ruleRange("target", changed)[1]),
    });
    if (parsed.ok) onChange(parsed.value);
  }

  if (rule === "shutWins") {
    return <Switch label={title} note={help} on={rules.shutWins} onChange={set} />;
  }
  if (rule === "start") return <p class="soft">{help}</p>;
  if (
    rule === "rows" ||
    rule === "tiles" ||
    rule === "rounds" ||
    rule === "target" ||
    rule === "stake"
  ) {
    return (
      <div class="stack tight">
        <NumberField
          label={title}
          value={inFull(rules)[rule]}
          range={ruleRange(rule, rules)}
          onChange={set}
        />
        <p class="soft">{help}</p>
      </div>
    );
  }

  const options = RULE_CHOICES[rule].map((value) => ({ value, label: choiceTitle(rule, value) }));
  return (
    <Choice
      legend={title}
      options={options}
      value={inFull(rules)[rule]}
      onChange={set}
      help={help}
    />
  );
}

/** Presets with a line each, and folded behind them every house rule that has an effect. */
export function RulesEditor({ rules, onChange, children }: RulesEditorProps): VNode {
  const preset = presetOf(rules);
  const [unfolded, setUnfolded] = useState(preset === undefined);
  return (
    <div class="card stack">
      <Choice
        legend={say("rulesEditor.presetsLegend")}
        value={preset}
        onChange={(name) => onChange(PRESETS[name])}
        options={PRESET_NAMES.map((name) => ({
          value: name,
          label: presetTitle(name),
          note: say(`guide.preset.${name}`),
        }))}
      />
      <details open={unfolded} onToggle={(event) => setUnfolded(event.currentTarget.open)}>
        <summary>{say(preset ? "rulesEditor.houseRules" : "rulesEditor.houseRulesInUse")}</summary>
        <div class="house-rules">
          {RULE_NAMES.filter((rule) => ruleApplies(rule, rules)).map((rule) => (
            <RuleField key={rule} rule={rule} rules={rules} onChange={onChange} />
          ))}
        </div>
      </details>
      {children}
    </div>
  );
}
