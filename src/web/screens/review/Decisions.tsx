import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isUnforced } from "../../../coach/grade.js";
import { choiceWords } from "../../../text/hint.js";
import { Button } from "../../parts/controls/Button.js";
import { Switch } from "../../parts/controls/Switch.js";
import { GradeBadge } from "../../parts/hints/GradeBadge.js";
import type { Study } from "../../services/review/study.js";

const PAGE = 12;

interface DecisionsProps {
  study: Study;
  onJump: (action: number) => void;
}

/** The errors, costliest first; or on request every decision that mattered, in the order of play. */
export function Decisions({ study, onJump }: DecisionsProps): VNode {
  const { review, names, shown } = study;
  const [all, setAll] = useState(false);
  const [most, setMost] = useState(PAGE);
  const steps = all
    ? review.steps.filter(({ grade }) => isUnforced(grade))
    : review.steps.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost);
  return (
    <div class="card stack tight review-decisions">
      <h2>{all ? "Decisions" : "Errors, costliest first"}</h2>
      {steps.length === 0 && <p>There were none.</p>}
      <div>
        {steps.slice(0, most).map(({ action, seat, grade, advice, chosen, luck, cost }) => (
          <button
            key={action}
            type="button"
            aria-current={action === shown}
            onClick={() => onJump(action)}
          >
            <GradeBadge grade={grade} />{" "}
            <span>
              <bdi>{names[seat]}</bdi> {luck === null ? "shut" : "rolled"}{" "}
              {choiceWords(advice.choices[chosen])}
              {cost > 0 && <small> Better was {choiceWords(advice.choices[0])}</small>}
            </span>
          </button>
        ))}
      </div>
      {steps.length > most && <Button onClick={() => setMost(most * 3)}>Show more</Button>}
      {review.steps.some(({ cost }) => cost > 0) && <a href="#/puzzles">Practise with puzzles</a>}
      <Switch label="List good decisions too" on={all} onChange={setAll} />
    </div>
  );
}
