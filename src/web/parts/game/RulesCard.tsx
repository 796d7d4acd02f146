import type { ComponentChildren, VNode } from "preact";
import type { Rules } from "../../../rules/settings.js";
import { describeRules, rulesTitle } from "../../../text/rules.js";
import { say } from "../../../text/say.js";

export function RulesCard({
  rules,
  children,
}: {
  rules: Rules;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="card stack tight">
      <details>
        <summary>{say("game.rulesInForce", { rules: rulesTitle(rules) })}</summary>
        <ul class="bullets">
          {describeRules(rules).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </details>
      {children}
    </div>
  );
}
