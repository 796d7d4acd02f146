import type { VNode } from "preact";
import { ruleApplies } from "../../../rules/formats/index.js";
import type { Rules } from "../../../rules/settings.js";
import { counted, grouped } from "../../../text/words.js";
import { inWorker } from "../../services/worker/client.js";
import { useAnswer } from "../../services/worker/use-answer.js";
import { Button } from "../controls/Button.js";

interface TargetAdviceProps {
  rules: Rules;
  players: number;
  onChange: (rules: Rules) => void;
}

function lasting(rounds: number): string {
  return `about ${counted(Math.max(1, Math.round(rounds)), "round")}`;
}

/** Says how long a match to this target lasts, and offers a target that suits the rules. */
export function TargetAdvice({ rules, players, onChange }: TargetAdviceProps): VNode | null {
  const applies = ruleApplies("target", rules);
  const advice = useAnswer(
    async () => (applies ? inWorker("targetAdvice", rules, players) : undefined),
    [rules, players],
  );
  if (!applies) return null;
  const suggested = advice && advice.suggested.target !== rules.target && advice.suggested;
  return (
    <div class="target-advice row spread">
      <p role="status">
        {advice && `A target of ${grouped(rules.target)} lasts ${lasting(advice.rounds)}.`}
        {suggested &&
          ` ${grouped(suggested.target)} suits these rules: ${lasting(suggested.rounds)}.`}
      </p>
      {suggested && (
        <Button onClick={() => onChange({ ...rules, target: suggested.target })}>
          Use {grouped(suggested.target)}
        </Button>
      )}
    </div>
  );
}
