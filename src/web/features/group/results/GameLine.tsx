import type { VNode } from "preact";
import type { GameView } from "../../../../ledger/views.js";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { standingFigure } from "../../../../text/score.js";
import { Icon } from "../../../ui/controls/Icon.js";
import type { GroupSession } from "../session.js";
import type { Version } from "./versions.js";

export function describeVersion(
  group: GroupSession,
  { kind, by, role, withdrawn }: Version,
): string {
  const who = by === null ? (role ?? "member") : "named";
  const name = by === null ? "" : shownName(group.nameOf(by));
  return say(`group.trail.${withdrawn ? "withdrawn" : kind}`, { who, name });
}

/** Stands for what cannot be fetched, and of which the device has no copy. */
export function NotSeen({ look = "soft" }: { look?: string }): VNode {
  return <p class={look}>{say("group.notSeen")}</p>;
}

interface GameLineProps extends Pick<GameView, "seats" | "rules"> {
  notes: readonly (string | false)[];
}

/** Each player’s figure, with a crown on the winners, above a line of notes. */
export function GameLine({ seats, rules, notes }: GameLineProps): VNode {
  return (
    <>
      <span class="group-seats">
        {seats.map((seat, index) => (
          <span key={index}>
            {seat.won && seats.length > 1 && <Crown />}
            <bdi>{shownName(seat.name)}</bdi> <b>{standingFigure(rules, seat.standing)}</b>{" "}
          </span>
        ))}
      </span>
      <span class="soft">{notes.filter(Boolean).join(" · ")}</span>
    </>
  );
}

export function Crown(): VNode {
  return (
    <span class="group-crown" role="img" aria-label={say("group.winnerLabel")}>
      <Icon name="crown" />
    </span>
  );
}

/** A name in the room of one line: a long one has smaller type, and at last two lines. */
export function FittedName({ name }: { name: string }): VNode {
  return (
    <span class="fitted-name">
      <span style={{ "--length": name.length }}>
        <bdi>{name}</bdi>
      </span>
    </span>
  );
}
