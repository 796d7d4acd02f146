import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Match, matchRecord, type StopReason, silentSeats } from "../../../table/state.js";
import { describeOutcome } from "../../../text/outcome.js";
import { say } from "../../../text/say.js";
import type { Visit } from "../../device/online/visits.js";
import { progressOf } from "../../device/progress.js";
import { Button } from "../../ui/controls/Button.js";
import { openReview } from "../../ui/game/AfterGame.js";
import { ScoreSheet } from "../../ui/game/ScoreSheet.js";
import { DiceCheck, reportOnDice } from "./DiceCheck.js";
import { namesOf } from "./table-status.js";

function describeEnd(match: Match): string {
  if (!match.stopped)
    return describeOutcome(
      match.game,
      match.seats.map(({ name }) => name),
    ).headline;
  const names = namesOf(silentSeats(match).map((seat) => match.seats[seat]));
  const reasons: Record<StopReason, string> = {
    host: say("table.stopped.host"),
    deserted: say("table.stopped.deserted"),
    "too-long": say("table.stopped.tooLong"),
    "silent-seat": say("table.stopped.silent", { names }),
  };
  return reasons[match.stopped];
}

/** How the table's latest match ended, for the lobby. */
export function LastMatch({ visit, match }: { visit: Visit; match: Match }): VNode {
  const record = useMemo(() => matchRecord(match), [match]);
  const report = useMemo(() => reportOnDice(visit, match), [visit, match]);
  const wasPlayed = match.actions.length > 0;
  return (
    <>
      <section class="card stack tight" aria-label={say("table.lastMatch")}>
        <h2>{say("table.lastMatch")}</h2>
        <p role="status">{describeEnd(match)}</p>
        {wasPlayed && (
          <Button onClick={() => openReview(record)}>{say("table.reviewButton")}</Button>
        )}
      </section>
      {wasPlayed && <ScoreSheet progress={progressOf(record)} />}
      {(wasPlayed || silentSeats(match).length === 0) && (
        <DiceCheck visit={visit} match={match} report={report} />
      )}
    </>
  );
}
