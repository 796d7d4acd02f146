import type { VNode } from "preact";
import { rulesKey } from "../../../rules/presets.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import { describeCost } from "../../../text/strategy-card.js";
import { inWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Button } from "../../ui/controls/Button.js";
import { CardSheet } from "./CardSheet.js";
import type { ViewProps } from "./explorer-link.js";
import { RulesAndGoal } from "./RulesAndGoal.js";

export function CardView({ state, onChange }: ViewProps): VNode {
  const { rules, goal } = state;
  const hasCard = rules.rows !== 2;
  const card = useAnswer(
    async () => (hasCard ? inWorker("strategyCard", rules, goal) : undefined),
    [rulesKey(rules), goal],
  );
  const noCard = say(hasCard ? "card.working" : "card.noneForTwoRows");
  return (
    <div class="explorer-card-view">
      <div class="card stack">
        <RulesAndGoal state={state} onChange={onChange} />
        <p role="status">{card ? describeCost(card) : noCard}</p>
        <Button look="primary" unavailable={!card} onClick={() => print()}>
          {say("card.printButton")}
        </Button>
      </div>
      {card && <CardSheet card={card} title={rulesTitle(rules)} />}
    </div>
  );
}
