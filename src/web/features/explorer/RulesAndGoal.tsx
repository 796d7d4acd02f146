import type { VNode } from "preact";
import { TURN_GOALS } from "../../../solver/goal.js";
import { goalTitle } from "../../../text/hint.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import { Choice } from "../../ui/controls/Choice.js";
import type { ViewProps } from "./explorer-link.js";
import { RulesButton } from "./RulesButton.js";

export function RulesAndGoal({ state, onChange }: ViewProps): VNode {
  return (
    <>
      <div class="row spread">
        <h2>{rulesTitle(state.rules)}</h2>
        <RulesButton rules={state.rules} onChange={(rules) => onChange({ rules })}>
          {say("explorer.changeRulesButton")}
        </RulesButton>
      </div>
      <Choice
        legend={say("explorer.goalLegend")}
        options={TURN_GOALS.map((value) => ({ value, label: goalTitle(value) }))}
        value={state.goal}
        onChange={(goal) => onChange({ goal })}
      />
      {state.rules.pass === "roll" && <p class="soft">{say("explorer.passingNote")}</p>}
    </>
  );
}
