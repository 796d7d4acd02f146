import type { VNode } from "preact";
import type { GameView, SeatView } from "../../../../group/api.js";
import { formatOf } from "../../../../rules/formats/index.js";
import type { Rules } from "../../../../rules/settings.js";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { scoreText } from "../../../../text/score.js";
import { signed } from "../../../../text/words.js";
import { Icon } from "../../../parts/controls/Icon.js";

/** Each player’s figure, with a crown on the winners. */
export function SeatsLine({ seats, rules }: Pick<GameView, "seats" | "rules">): VNode {
  return (
    <span class="group-seats">
      {seats.map((seat, index) => (
        <span key={index}>
          {seat.won && seats.length > 1 && <Crown />}
          <bdi>{shownName(seat.name)}</bdi> <b>{seatFigure(seat, rules)}</b>{" "}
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

export function seatFigure({ standing }: SeatView, rules: Rules): string {
  return formatOf(rules).standing.unit === "chips" ? signed(standing) : scoreText(rules, standing);
}

export function whenText(time: string | number): string {
  return say("history.dateAndTime", { time: new Date(time) });
}
