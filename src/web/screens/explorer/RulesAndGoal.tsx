import type { VNode } from "preact";
import { TURN_GOALS } from "../../../solver/goal.js";
import { goalTitle } from "../../../text/hint.js";
import { rulesTitle } from "../../../text/rules.js";
import { Choice } from "../../parts/controls/Choice.js";
import type { ViewProps } from "./explorer-link.js";
import { RulesButton } from "./RulesButton.js";

const GOALS = TURN_GOALS.map((value) => ({ value, label: goalTitle(value) }));

export function RulesAndGoal({ state, onChange }: ViewProps): VNode {
  return (
    <>
      <div class="row spread">
        <h2>{rulesTitle(state.rules)}</h2>
        <RulesButton rules={state.rules} onChange={(rules) => onChange({ rules })}>
          Change rules
        </RulesButton>
      </div>
      <Choice
        legend="Play for"
        options={GOALS}
        value={state.goal}
        onChange={(goal) => onChange({ goal })}
      />
    </>
  );
}
