import type { VNode } from "preact";
import { startTiles } from "../../../rules/box/layouts.js";
import { OPERATIONS, type Operation } from "../../../rules/box/operations.js";
import { fullBox, setOf, tilesOf, toggled } from "../../../rules/box/tiles.js";
import { MOST_COLUMNS } from "../../../rules/box/turn-rules.js";
import { RULE_CHOICES, type Rules, ruleRange } from "../../../rules/settings.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { choiceTitle, explainRule } from "../../../text/rule-guide.js";
import { say } from "../../../text/say.js";
import { Box } from "../box/Box.js";
import { Choice } from "../controls/Choice.js";
import { NumberField } from "../controls/NumberField.js";
import { Switch } from "../controls/Switch.js";
import { changeRules } from "./editing.js";

export interface EditorProps {
  rules: Rules;
  /** How many will play, where that is known. */
  players?: number;
  onChange: (rules: Rules) => void;
}

/** Why a change cannot be chosen, if it cannot. */
export function refusalOf(
  { rules, players }: EditorProps,
  changes: Partial<Rules>,
): string | undefined {
  const changed = changeRules(rules, changes, players);
  if (changed.ok) return undefined;
  const { error } = changed;
  return error.code === "excluded"
    ? say(`rulesEditor.excluded.${error.combination}`)
    : sayProblem(error);
}

export function choose({ rules, onChange }: EditorProps, changes: Partial<Rules>): void {
  const changed = changeRules(rules, changes);
  if (changed.ok) onChange(changed.value);
}

/** The rule `start`, set by tapping tiles up and down. */
function StartField(editor: EditorProps): VNode {
  const { tiles } = editor.rules;
  const start = startTiles(editor.rules);
  const refusal = refusalOf(editor, { start: [1] });
  const all = tilesOf(fullBox(tiles));
  return (
    <fieldset class="start-tiles stack tight">
      <legend>{say("guide.rule.start")}</legend>
      {refusal ? (
        <p class="soft refusal">{refusal}</p>
      ) : (
        <>
          <Box
            shape="rack"
            size={tiles}
            open={start}
            tappable={start.length > 1 ? all : all.filter((tile) => tile !== start[0])}
            onTile={(tile) => choose(editor, { start: tilesOf(toggled(setOf(start), tile)) })}
          />
          <p class="soft">{say("rulesEditor.startHelp")}</p>
        </>
      )}
    </fieldset>
  );
}

/** The rule `operations`: a switch for each, of which one stays on. */
function OperationsField(editor: EditorProps): VNode {
  const { operations } = editor.rules;
  const refusal = refusalOf(editor, { operations: OPERATIONS });
  const toggle = (operation: Operation, on: boolean): void => {
    const others = operations.filter((each) => each !== operation);
    choose(editor, { operations: on ? [...others, operation] : others });
  };
  return (
    <fieldset class="stack tight">
      <legend>{say("guide.rule.operations")}</legend>
      {!refusal &&
        OPERATIONS.map((operation) => (
          <Switch
            key={operation}
            label={say(`guide.choice.operations.${operation}`)}
            on={operations.includes(operation)}
            onChange={(on) => toggle(operation, on)}
          />
        ))}
      <p class={refusal ? "soft refusal" : "soft"}>
        {refusal ?? explainRule("operations", editor.rules)}
      </p>
    </fieldset>
  );
}

/** One house rule, explained by an example. */
export function RuleField({
  rule,
  ...editor
}: EditorProps & { rule: Exclude<keyof Rules, "format"> }): VNode {
  const { rules } = editor;
  const title = say(`guide.rule.${rule}`);
  const help = explainRule(rule, rules);
  const set = (value: unknown): void => choose(editor, { [rule]: value });

  if (rule === "start") return <StartField {...editor} />;
  if (rule === "operations") return <OperationsField {...editor} />;
  if (rule === "shutWins") {
    return <Switch label={title} note={help} on={rules.shutWins} onChange={set} />;
  }
  if (rule === "tiles" || rule === "rounds" || rule === "target" || rule === "stake") {
    const [least, most] = ruleRange(rule, rules);
    const refusal = rule === "tiles" && refusalOf(editor, { tiles: most });
    return (
      <div class="stack tight">
        <NumberField
          label={title}
          value={rules[rule]}
          range={[least, refusal ? MOST_COLUMNS : most]}
          onChange={set}
        />
        <p class="soft">{help}</p>
        {refusal && <p class="soft refusal">{refusal}</p>}
      </div>
    );
  }

  const options =
    rule === "rows"
      ? [1, 2].map((rows) => ({ value: rows, label: say("rulesEditor.rows", { rows }) }))
      : RULE_CHOICES[rule].map((value) => ({ value, label: choiceTitle(rule, value) }));
  return (
    <Choice<unknown>
      legend={title}
      options={options.map((option) => ({
        ...option,
        refusal: refusalOf(editor, { [rule]: option.value }),
      }))}
      value={rules[rule]}
      onChange={set}
      help={help}
    />
  );
}
