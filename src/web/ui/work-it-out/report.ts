import type { GameRecord } from "../../../record/record.js";
import { type TriesTally, tallyBySeat } from "../../../record/tries.js";
import { factName } from "../../../text/levels.js";
import { aboutPlayer } from "../../../text/player.js";
import { say, sentences } from "../../../text/say.js";
import { listOf } from "../../../text/words.js";
import { withWorkings } from "../../device/work-it-out/workings.js";

/** More than this would be a list of faults, not something to practise. */
const MOST_TRICKY = 3;

function describeTricky({ tricky, facts }: Pick<TriesTally, "tricky" | "facts">): string {
  if (facts.length > 0) {
    const names = facts.slice(0, MOST_TRICKY).map(factName);
    return say("workItOut.report.facts", { facts: listOf(names) });
  }
  const totals = tricky
    .slice(0, MOST_TRICKY)
    .map(({ total }) => total)
    .sort((a, b) => a - b);
  return totals.length === 0
    ? say("workItOut.report.noneTricky")
    : say("workItOut.report.tricky", { count: totals.length, totals: listOf(totals) });
}

function describeTally(name: string, { rolls, rightFirstTime, ...tally }: TriesTally): string {
  const values = { ...aboutPlayer(name), rolls, right: rightFirstTime };
  return sentences(
    rightFirstTime === 0
      ? say("workItOut.report.keptTrying", values)
      : say("workItOut.report.rightFirstTime", values),
    describeTricky(tally),
  );
}

/** How the sums went, in kind words: a line for each player who worked out a roll. */
export function describeWorkings(game: string, record: GameRecord): string[] {
  return tallyBySeat(withWorkings(game, record)).flatMap((tally, seat) =>
    tally.rolls > 0 ? describeTally(record.players[seat].name, tally) : [],
  );
}
