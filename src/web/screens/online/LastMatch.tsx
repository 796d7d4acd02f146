import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Match, matchRecord, type StopReason, silentSeats } from "../../../table/state.js";
import { isolated } from "../../../text/direction.js";
import { describeOutcome } from "../../../text/outcome.js";
import { listOf } from "../../../text/words.js";
import { Button } from "../../parts/controls/Button.js";
import { openReview } from "../../parts/game/AfterGame.js";
import { ScoreSheet } from "../../parts/game/ScoreSheet.js";
import type { Visit } from "../../services/online/visits.js";
import { progressOf } from "../../services/progress.js";
import { DiceCheck, reportOnDice } from "./DiceCheck.js";

function describeEnd(match: Match): string {
  const names = match.seats.map(({ name }) => isolated(name));
  if (!match.stopped) return describeOutcome(match.game, names).headline;
  const silent = listOf(silentSeats(match).map((seat) => names[seat]));
  const reasons: Record<StopReason, string> = {
    host: "The host stopped the match, so it has no winner.",
    deserted: "Everyone left, so the match has no winner.",
    "too-long": "The match reached the server’s limit on length, so it has no winner.",
    "silent-seat": `The match was called off, because ${silent} went silent while the dice were being mixed.`,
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
      <section class="card stack tight" aria-label="The last match">
        <h2>The last match</h2>
        <p role="status">{describeEnd(match)}</p>
        {wasPlayed && <Button onClick={() => openReview(record)}>Review</Button>}
      </section>
      {wasPlayed && <ScoreSheet progress={progressOf(record)} />}
      {(wasPlayed || silentSeats(match).length === 0) && (
        <DiceCheck visit={visit} match={match} report={report} />
      )}
    </>
  );
}
