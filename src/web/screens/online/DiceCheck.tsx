import type { VNode } from "preact";
import { judgeDice } from "../../../table/dice-notes.js";
import { type Match, matchRecord } from "../../../table/state.js";
import { counted } from "../../../text/words.js";
import { Button } from "../../parts/controls/Button.js";
import { diceNotesOf } from "../../services/online/take-notes.js";
import type { Visit } from "../../services/online/visits.js";
import { exportRecord } from "../../services/share/record-file.js";

export interface DiceReport {
  readonly look: "good" | "plain" | "error";
  readonly headline: string;
  readonly detail: string;
}

const UNWITNESSED =
  "This device added nothing to these dice, so it cannot vouch that nobody chose them.";

function failed(cause: string): DiceReport {
  const detail = `Do not trust this match: ${cause}.`;
  return { look: "error", headline: "The dice failed their check", detail };
}

/** What this device can say of a match's dice, by its own checks alone. */
export function reportOnDice(visit: Visit, match: Match): DiceReport {
  const notes = diceNotesOf(visit, match);
  if (notes?.contradiction) return failed(notes.contradiction);
  if (match.phase !== "over") {
    const own = "This device added a secret of its own, so nobody could choose the dice.";
    const part = match.phase !== "playing" ? "" : notes?.terms ? own : UNWITNESSED;
    const detail = `${part} Every roll is checked here when the match ends.`;
    return { look: "plain", headline: "Dice that you can check", detail };
  }
  const judged = judgeDice(match, notes);
  if (!judged.ok) return failed(judged.error);
  const rolls = counted(judged.value.rolls, "roll");
  if (!judged.value.witnessed) {
    const detail = `The proof fits the match’s ${rolls}. ${UNWITNESSED}`;
    return { look: "plain", headline: "The dice match their proof", detail };
  }
  const detail = `This device worked out the match’s ${rolls} again, from the secrets that were sealed before play. One was its own, so nobody chose the dice.`;
  return { look: "good", headline: "Dice checked: nobody chose them", detail };
}

interface DiceCheckProps {
  visit: Visit;
  match: Match;
  report: DiceReport;
}

export function DiceCheck({ visit, match, report }: DiceCheckProps): VNode {
  const earlier = visit.testimonies.filter((t) => t.seedCommitment !== match.seedCommitment);
  const failure = earlier.find(({ contradiction }) => contradiction)?.contradiction;
  const calledOff = earlier.filter(
    ({ seedCommitment, terms }) => terms && !visit.finished.includes(seedCommitment),
  ).length;
  return (
    <section class="card stack tight" aria-label="Dice check">
      <h2 class={report.look}>{report.headline}</h2>
      <p>{report.detail}</p>
      {failure && <p class="error">An earlier match here failed its check: {failure}.</p>}
      {calledOff > 0 && (
        <p>
          This device helped to mix {counted(calledOff, "earlier match", "earlier matches")} here
          that it never saw finished. Starting again is the one way to get other dice.
        </p>
      )}
      <p class="soft">Whoever runs the server could still see rolls ahead of time.</p>
      {match.phase === "over" && match.actions.length > 0 && (
        <Button onClick={() => exportRecord(matchRecord(match))}>Export with its proof</Button>
      )}
    </section>
  );
}
