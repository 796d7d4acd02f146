import type { ComponentChildren, VNode } from "preact";
import type { Rules } from "../../../rules/settings.js";
import { describeRules, rulesTitle } from "../../../text/rules.js";
import { say } from "../../../text/say.js";

/** A desktop has a column beside the box, with room to show the rules unasked. */
const hasRoom = matchMedia("(width >= 60rem) and (height >= 32rem)").matches;

export function RulesCard({
  rules,
  children,
}: {
  rules: Rules;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="card stack tight">
      <details open={hasRoom}>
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
