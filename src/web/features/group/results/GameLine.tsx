import type { VNode } from "preact";
import type { GameView } from "../../../../ledger/views.js";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { standingFigure } from "../../../../text/score.js";
import { Icon } from "../../../ui/controls/Icon.js";

/** Each player’s figure, with a crown on the winners. */
export function SeatsLine({ seats, rules }: Pick<GameView, "seats" | "rules">): VNode {
  return (
    <span class="group-seats">
      {seats.map((seat, index) => (
        <span key={index}>
          {seat.won && seats.length > 1 && <Crown />}
          <bdi>{shownName(seat.name)}</bdi> <b>{standingFigure(rules, seat.standing)}</b>{" "}
        </span>
      ))}
    </span>
  );
}

export function Crown(): VNode {
  return (
    <span class="group-crown" role="img" aria-label={say("group.winnerLabel")}>
      <Icon name="crown" />
    </span>
  );
}
