import type { VNode } from "preact";
import { aboutGap, gapFigure } from "../../../text/hint.js";
import { shownName } from "../../../text/player.js";
import { describePlay, describeSplit, luckFigure } from "../../../text/review.js";
import { say } from "../../../text/say.js";
import { listOf } from "../../../text/words.js";
import { Button } from "../../ui/controls/Button.js";
import { type ReviewedGame, stepAt } from "./reviewed-game.js";

interface PlayerCardProps {
  reviewed: ReviewedGame;
  seat: number;
  onJump: (action: number) => void;
}

/** A bar from the middle: to the right for a gain, to the left for a loss. */
function Bar({ label, share }: { label: string; share: number }): VNode {
  return (
    <>
      <span>{label}</span>
      <span class="review-bar">
        <span class={share < 0 ? "loss" : "gain"} style={{ width: `${Math.abs(share) * 50}%` }} />
      </span>
    </>
  );
}

/** One player's result as luck and errors: in words, as bars, and a tap away in figures. A learner has only words. */
export function PlayerCard({ reviewed, seat, onJump }: PlayerCardProps): VNode {
  const { review, names, positions, isKind } = reviewed;
  const player = review.players[seat];
  const { luck, cost, decisions } = player;
  const best = decisions - player.errors;
  const sizes = review.players.flatMap((each) => [Math.abs(each.luck), each.cost]);
  const scale = Math.max(review.yardstick, ...sizes);
  const rollButton = (
    which: "luckiest" | "unluckiest",
    action: number | null,
  ): VNode | undefined => {
    const step = stepAt(reviewed, action);
    return (
      step && (
        <Button onClick={() => onJump(step.action)}>
          {say(`review.card.${which}`, { roll: listOf(step.roll) })}
        </Button>
      )
    );
  };
  return (
    <div class="card stack tight review-player">
      <h2>
        <bdi>{shownName(names[seat])}</bdi>
      </h2>
      {isKind && decisions > 0 ? (
        best > 0 && <p>{say("review.kind.found", { best, decisions })}</p>
      ) : (
        <p>{describePlay(review, seat, positions[positions.length - 1], names)}</p>
      )}
      {player.turns > 0 && (
        <>
          {!isKind && (
            <div class="review-bars" aria-hidden="true">
              <Bar label={say("review.card.luck")} share={luck / scale} />
              <Bar label={say("review.card.errors")} share={-cost / scale} />
            </div>
          )}
          <div class="row">
            {rollButton("luckiest", player.luckiest)}
            {rollButton("unluckiest", player.unluckiest)}
          </div>
          {!isKind && (
            <details>
              <summary>{say("review.card.figures")}</summary>
              <table class="table">
                <tbody>
                  {[
                    [say("review.card.luck"), luckFigure(luck, review.unit)],
                    [say("review.card.cost"), gapFigure(cost, review.unit)],
                    [
                      say("review.card.costPerDecision"),
                      gapFigure(cost / Math.max(decisions, 1), review.unit),
                    ],
                  ].map(([title, figure]) => (
                    <tr key={title}>
                      <th scope="row">{title}</th>
                      <td>{figure}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
              <p class="soft">
                {review.unit === "points"
                  ? describeSplit(player, reviewed.record.rules)
                  : say(
                      luck < 0 ? "review.card.diceTook" : "review.card.diceGave",
                      aboutGap(luck, review),
                    )}
              </p>
            </details>
          )}
        </>
      )}
    </div>
  );
}
