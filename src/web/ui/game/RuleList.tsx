import type { VNode } from "preact";
import type { Rules } from "../../../rules/settings.js";
import { describeRules } from "../../../text/rules.js";
import "./rule-list.css";

export function RuleList({ rules }: { rules: Rules }): VNode {
  return (
    <ul class="bullets">
      {describeRules(rules).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
