import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isUnforced } from "../../../coach/grade.js";
import { aboutChoice } from "../../../text/hint.js";
import { aboutPlayer } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { Button } from "../../ui/controls/Button.js";
import { Switch } from "../../ui/controls/Switch.js";
import { GradeBadge } from "./GradeBadge.js";
import type { ReviewedGame } from "./reviewed-game.js";

const PAGE = 12;

interface DecisionsProps {
  reviewed: ReviewedGame;
  onJump: (action: number) => void;
}

/** The errors, costliest first; or on request every decision that mattered, in the order of play. */
export function Decisions({ reviewed, onJump }: DecisionsProps): VNode {
  const { review, names, isKind, shown } = reviewed;
  const [all, setAll] = useState(false);
  const [most, setMost] = useState(PAGE);
  const steps = all
    ? review.steps.filter(({ grade }) => isUnforced(grade))
    : review.steps.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost);
  return (
    <div class="card stack tight review-decisions">
      <h2>
        {all
          ? say("review.list.decisionsTitle")
          : say(isKind ? "review.kind.tips" : "review.list.errorsTitle")}
      </h2>
      {steps.length === 0 && <p>{say("review.list.none")}</p>}
      <div>
        {steps.slice(0, most).map(({ action, seat, grade, advice, chosen, cost }) => (
          <button
            key={action}
            type="button"
            aria-current={action === shown}
            onClick={() => onJump(action)}
          >
            <GradeBadge grade={grade} isKind={isKind} />{" "}
            <span>
              {say("review.list.decision", {
                ...aboutPlayer(names[seat]),
                ...aboutChoice(advice.choices[chosen]),
              })}
              {cost > 0 && (
                <small> {say("review.list.better", aboutChoice(advice.choices[0]))}</small>
              )}
            </span>
          </button>
        ))}
      </div>
      {steps.length > most && (
        <Button onClick={() => setMost(most * 3)}>{say("review.list.moreButton")}</Button>
      )}
      {review.steps.some(({ cost }) => cost > 0) && (
        <a href="#/puzzles/errors">{say("review.list.puzzlesLink")}</a>
      )}
      <Switch label={say("review.list.allSwitch")} on={all} onChange={setAll} />
    </div>
  );
}
