import type { VNode } from "preact";
import { isCovered } from "../../../record/record.js";
import { isWholeTurn, seatOf } from "../../../rules/game.js";
import { roundTitle, turnTitle } from "../../../text/narration.js";
import { describeAction, describeDecision, describeLuck } from "../../../text/review.js";
import { say, sentences } from "../../../text/say.js";
import { Box } from "../../ui/box/Box.js";
import { boardOf } from "../../ui/box/board.js";
import { RivalBoxes } from "../../ui/box/RivalBoxes.js";
import { Button } from "../../ui/controls/Button.js";
import { Icon } from "../../ui/controls/Icon.js";
import { rivalsOnShow } from "../../ui/game/rivals.js";
import { ChoiceFigures } from "../../ui/hints/ChoiceFigures.js";
import { GradeBadge } from "./GradeBadge.js";
import { type ReviewedGame, stepAt } from "./reviewed-game.js";

function Controls({ reviewed }: { reviewed: ReviewedGame }): VNode {
  const { record, review, shown, show } = reviewed;
  const errors = review.steps.filter(({ cost }) => cost > 0);
  const nextError = errors.find(({ action }) => action > shown) ?? errors.at(0);
  return (
    <div class="review-controls">
      <Button unavailable={shown === 0} onClick={() => show(shown - 1)}>
        <Icon name="back" />
        {say("review.step.backButton")}
      </Button>
      {nextError && (
        <Button unavailable={nextError.action === shown} onClick={() => show(nextError.action)}>
          {say(reviewed.isKind ? "review.kind.nextButton" : "review.step.nextErrorButton")}
        </Button>
      )}
      <Button
        look="primary"
        unavailable={shown === record.actions.length - 1}
        onClick={() => show(shown + 1)}
      >
        {say("review.step.nextButton")}
        <Icon name="forward" />
      </Button>
    </div>
  );
}

/** One action on the box, with the coach's verdict. */
export function Stepper({ reviewed }: { reviewed: ReviewedGame }): VNode {
  const { record, names, positions, shown } = reviewed;
  const [action, before, after] = [record.actions[shown], positions[shown], positions[shown + 1]];
  const seat = seatOf(before, action);
  const step = stepAt(reviewed, shown);
  const best = step?.advice.choices[0];
  // A roll with no choice of dice is no decision at all.
  const decision = step && (step.luck === null || step.grade !== "forced") ? step : undefined;
  return (
    <div class="stack tight">
      <div class="row spread">
        <h2>
          <bdi>{turnTitle(names[seat])}</bdi> <small class="soft">{roundTitle(before)}</small>
        </h2>
        <span class="soft">
          {say("review.step.place", { step: shown + 1, steps: record.actions.length })}
        </span>
      </div>
      {before.boxes && names.length > 1 && (
        <RivalBoxes rivals={rivalsOnShow({ game: before, before, names, lastShut: null }, seat)} />
      )}
      <Box
        shape="small"
        {...boardOf(
          record.rules,
          isWholeTurn(action) ? (after.endedTurn?.open ?? null) : before.open,
          "shut" in action ? action.shut : [],
        )}
        marked={step?.cost && best && "tiles" in best ? best.tiles : []}
        roll={step?.roll}
        rollNumber={"shut" in action ? shown - 1 : shown}
        caption={step ? undefined : say("review.step.realBox")}
      />
      <Controls reviewed={reviewed} />
      <div class="card stack tight">
        <div class="review-verdict" role="status">
          <p class="review-action">{describeAction(before, action, after, names[seat])}</p>
          {decision && (
            <p>
              <GradeBadge grade={decision.grade} isKind={reviewed.isKind} />{" "}
              {sentences(
                describeDecision(decision),
                decision.hinted && say("review.step.hinted"),
                isCovered(action) && say("review.step.byComputer"),
              )}
            </p>
          )}
          {step && step.luck !== null && <p>{describeLuck(step.luck, step.advice)}</p>}
        </div>
        {decision && decision.grade !== "forced" && (
          <ChoiceFigures hint={decision.advice} chosen={decision.chosen} />
        )}
      </div>
    </div>
  );
}
