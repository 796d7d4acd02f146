import type { VNode } from "preact";
import { type DiceFault, judgeDice } from "../../../table/dice-notes.js";
import { type Match, matchRecord } from "../../../table/state.js";
import { say, sentences } from "../../../text/say.js";
import { diceNotesOf } from "../../device/online/take-notes.js";
import type { Visit } from "../../device/online/visits.js";
import { exportRecord } from "../../device/share/download.js";
import { Button } from "../../ui/controls/Button.js";

export interface DiceReport {
  readonly look: "good" | "plain" | "error";
  readonly headline: string;
  readonly detail: string;
}

function sayFault({ code, action }: DiceFault): string {
  return sentences(
    say(`diceFault.${code}`),
    action !== undefined && say("diceCheck.atAction", { action }),
  );
}

function failed(fault: DiceFault): DiceReport {
  const detail = sentences(say("diceCheck.distrust"), sayFault(fault));
  return { look: "error", headline: say("diceCheck.failed"), detail };
}

/** What this device can say of a match's dice, by its own checks alone. */
export function reportOnDice(visit: Visit, match: Match): DiceReport {
  const notes = diceNotesOf(visit, match);
  if (notes?.contradiction) return failed(notes.contradiction);
  const unwitnessed = say("diceCheck.unwitnessed");
  if (match.phase !== "over") {
    const part = notes?.terms ? say("diceCheck.ownSecret") : unwitnessed;
    const detail = sentences(match.phase === "playing" && part, say("diceCheck.later"));
    return { look: "plain", headline: say("diceCheck.pending"), detail };
  }
  const judged = judgeDice(match, notes);
  if (!judged.ok) return failed(judged.error);
  const { rolls, witnessed } = judged.value;
  if (!witnessed) {
    const detail = sentences(say("diceCheck.fits", { rolls }), unwitnessed);
    return { look: "plain", headline: say("diceCheck.consistent"), detail };
  }
  const detail = say("diceCheck.workedOut", { rolls });
  return { look: "good", headline: say("diceCheck.passed"), detail };
}

interface DiceCheckProps {
  visit: Visit;
  match: Match;
  report: DiceReport;
}

/** One line that opens on request, or by itself if there is anything to worry about. */
export function DiceCheck({ visit, match, report }: DiceCheckProps): VNode {
  const earlier = visit.diceNotes.filter((t) => t.seedCommitment !== match.seedCommitment);
  const failure = earlier.find(({ contradiction }) => contradiction)?.contradiction;
  const count = earlier.filter(
    ({ seedCommitment, terms }) => terms && !visit.finished.includes(seedCommitment),
  ).length;
  return (
    <section class="card" aria-label={say("diceCheck.title")}>
      <details open={report.look === "error" || !!failure || count > 0 || undefined}>
        <summary class={report.look}>{report.headline}</summary>
        <div class="stack tight">
          <p>{report.detail}</p>
          {failure && (
            <p class="error">{sentences(say("diceCheck.earlierFailed"), sayFault(failure))}</p>
          )}
          {count > 0 && <p>{say("diceCheck.calledOff", { count })}</p>}
          <p class="soft">{say("diceCheck.serverSees")}</p>
          {match.phase === "over" && match.actions.length > 0 && (
            <Button onClick={() => exportRecord(matchRecord(match))}>
              {say("diceCheck.export")}
            </Button>
          )}
        </div>
      </details>
    </section>
  );
}
