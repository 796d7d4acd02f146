import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../../rules/settings.js";
import { describeRules } from "../../../text/rules.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import "./rule-list.css";

function RuleList({ rules }: { rules: Rules }): VNode {
  return (
    <ul class="bullets">
      {describeRules(rules).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

/** A desktop has room to show the rules unasked. */
const opensUnasked = matchMedia("(width >= 60rem) and (height >= 32rem)").matches;

export function RulesCard({
  rules,
  title = rulesTitle(rules),
  children,
}: {
  rules: Rules;
  title?: string;
  children?: ComponentChildren;
}): VNode {
  const [isOpen, setOpen] = useState(opensUnasked);
  return (
    <div class="card stack tight">
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{say("game.rulesInForce", { rules: title })}</summary>
        {isOpen && <RuleList rules={rules} />}
      </details>
      {children}
    </div>
  );
}
