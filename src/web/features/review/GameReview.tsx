import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { positionsOf } from "../../../coach/positions.js";
import type { GameRecord } from "../../../record/record.js";
import { GOALS, type Goal, TURN_GOALS } from "../../../solver/goal.js";
import { direction } from "../../../text/direction.js";
import { estimateNote, goalTitle } from "../../../text/hint.js";
import { describeHintUse, describeMeasure, describeStanding } from "../../../text/review.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say, sentences } from "../../../text/say.js";
import { progressOf } from "../../device/progress.js";
import { isForLearner } from "../../device/work-it-out/learners.js";
import { Choice } from "../../ui/controls/Choice.js";
import { rich } from "../../ui/controls/rich.js";
import { Scroller } from "../../ui/controls/Scroller.js";
import { Decisions } from "./Decisions.js";
import { PlayerCard } from "./PlayerCard.js";
import { ProspectGraph } from "./ProspectGraph.js";
import { isCrowded, type ReviewedGame } from "./reviewed-game.js";
import { Stepper } from "./Stepper.js";
import { useFindings } from "./use-findings.js";

function ReviewBody({ reviewed }: { reviewed: ReviewedGame }): VNode {
  const { review, names, show } = reviewed;
  const stepper = useRef<HTMLElement>(null);
  const jumpTo = (action: number): void => {
    show(action);
    stepper.current?.scrollIntoView({ block: "nearest" });
    stepper.current?.focus({ preventScroll: true });
  };
  const cards = names.map((_, seat) => (
    <PlayerCard key={seat} reviewed={reviewed} seat={seat} onJump={jumpTo} />
  ));
  return (
    <div class="review">
      {isCrowded(reviewed) ? (
        <Scroller label={say("review.playersLabel")} look="review-players stack">
          {cards}
        </Scroller>
      ) : (
        <div class="review-players stack">{cards}</div>
      )}
      <section
        ref={stepper}
        class="review-steps stack focus-anchor"
        aria-label={say("review.stepsLabel")}
        tabIndex={-1}
      >
        <Stepper reviewed={reviewed} />
        <ProspectGraph reviewed={reviewed} />
      </section>
      {review.steps.length > 0 && <Decisions reviewed={reviewed} onJump={jumpTo} />}
    </div>
  );
}

interface GameReviewProps {
  record: GameRecord;
  goal: Goal;
  onGoal: (goal: Goal) => void;
}

export function goalsFor({ players }: GameRecord): readonly Goal[] {
  return players.length > 1 ? GOALS.toReversed() : TURN_GOALS;
}

export function GameReview({ record, goal, onGoal }: GameReviewProps): VNode {
  const { game, names } = progressOf(record);
  const [shown, show] = useState(0);
  const positions = useMemo(() => positionsOf(record), [record]);
  const isKind = isForLearner(record.players);
  const findings = useFindings(record, goal);
  const answer = typeof findings === "number" ? undefined : findings;

  if (record.actions.length === 0) return <p>{say("review.noRolls")}</p>;
  const notes = answer && [
    describeMeasure(answer.review),
    answer.review.exact ? "" : estimateNote(),
    describeHintUse(answer.review, names),
  ];
  return (
    <>
      <div class="review-head">
        <div>
          <p class="review-result">
            {rich("review.rulesAndResult", {
              rules: rulesTitle(record.rules),
              result: <bdi dir={direction()}>{describeStanding(game, names)}</bdi>,
            })}
          </p>
          <p class="soft" role="status">
            {notes ? sentences(...notes) : say("review.working")}
          </p>
        </div>
        <Choice
          legend={say("review.goalLegend")}
          options={goalsFor(record).map((value) => ({ value, label: goalTitle(value) }))}
          value={goal}
          onChange={onGoal}
        />
      </div>
      {typeof findings === "number" && findings > 0 && (
        <progress
          class="review-progress"
          aria-label={say("review.progressLabel")}
          value={findings}
        />
      )}
      {answer && (
        <ReviewBody reviewed={{ ...answer, record, names, positions, isKind, shown, show }} />
      )}
    </>
  );
}
