import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../../rules/settings.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import { storedNames } from "../../services/storage/local-storage.js";
import { onDemand } from "../controls/on-demand.js";

const RuleList = onDemand(async () => (await import("./RuleList.js")).RuleList);

/** A desktop has room to show the rules unasked. A first visit fetches no more than the box. */
const opensUnasked =
  matchMedia("(width >= 60rem) and (height >= 32rem)").matches && storedNames().length > 0;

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
