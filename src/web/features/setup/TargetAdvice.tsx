import type { VNode } from "preact";
import { ruleApplies } from "../../../rules/formats/index.js";
import type { Rules } from "../../../rules/settings.js";
import { say, sentences } from "../../../text/say.js";
import { scoreText } from "../../../text/score.js";
import { inWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Button } from "../../ui/controls/Button.js";

interface TargetAdviceProps {
  rules: Rules;
  players: number;
  onChange: (rules: Rules) => void;
}

/** The values of a sentence about a target and how long a match to it lasts. */
function aboutTarget(
  rules: Rules,
  target: number,
  rounds: number,
): { target: string; rounds: number } {
  return { target: scoreText(rules, target), rounds: Math.max(1, Math.round(rounds)) };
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
        {sentences(
          advice && say("rulesEditor.targetLasts", aboutTarget(rules, rules.target, advice.rounds)),
          suggested &&
            say("rulesEditor.targetSuits", aboutTarget(rules, suggested.target, suggested.rounds)),
        )}
      </p>
      {suggested && (
        <Button onClick={() => onChange({ ...rules, target: suggested.target })}>
          {say("rulesEditor.useTargetButton", { target: scoreText(rules, suggested.target) })}
        </Button>
      )}
    </div>
  );
}
