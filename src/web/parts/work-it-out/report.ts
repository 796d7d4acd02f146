import type { GameRecord } from "../../../record/record.js";
import { replayRecord } from "../../../record/record.js";
import { tallyTries } from "../../../record/tries.js";
import { aboutPlayer } from "../../../text/player.js";
import { say, sentences } from "../../../text/say.js";
import { listOf } from "../../../text/words.js";
import { withWorkings, workingAt } from "../../services/work-it-out/workings.js";

/** More than this would be a list of faults, not something to practise. */
const MOST_TRICKY = 3;

/** The shuts that a seat worked out. One who switched over in mid-game has had others done for them. */
function workedShuts(game: string, record: GameRecord, seat: number): number[] {
  const own: number[] = [];
  replayRecord(record, (before, action, _after, index) => {
    if (before.seat === seat && "shut" in action) own.push(index);
  });
  const seenHere = own.filter((index) => workingAt(game, record.actions, index - 1));
  if (seenHere.length > 0) return seenHere;
  // A game from another device shows that it was worked out only by its wrong tries.
  return own.some((index) => "wrongTries" in record.actions[index]) ? own : [];
}

/** How a seat did at the sums, in kind words. Empty if it worked out no roll. */
export function describeWorkings(game: string, record: GameRecord, seat: number): string {
  const worked = new Set(workedShuts(game, record, seat));
  const { actions } = withWorkings(game, record);
  const { rolls, rightFirstTime, tricky } = tallyTries(actions, (index) => worked.has(index));
  if (rolls === 0) return "";
  const totals = tricky
    .slice(0, MOST_TRICKY)
    .map(({ total }) => total)
    .sort((a, b) => a - b);
  const values = { ...aboutPlayer(record.players[seat].name), rolls, right: rightFirstTime };
  return sentences(
    rightFirstTime === 0
      ? say("workItOut.report.keptTrying", values)
      : say("workItOut.report.rightFirstTime", values),
    totals.length === 0
      ? say("workItOut.report.noneTricky")
      : say("workItOut.report.tricky", { count: totals.length, totals: listOf(totals) }),
  );
}
