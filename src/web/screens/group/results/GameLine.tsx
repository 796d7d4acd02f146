import type { VNode } from "preact";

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
