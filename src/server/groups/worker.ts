// The work of groups that could hold up the server, and so runs in threads.

import { bestScore } from "../../group/challenge.js";
import { isExportable, isLoadable } from "../../group/damage.js";
import type { LogEntry } from "../../group/log.js";
import type { Judged } from "../../ledger/changes.js";
import { judgeGames, limitSolving } from "../../ledger/judge.js";
import { storedRecord } from "../../record/record.js";
import type { Rules } from "../../rules/settings.js";

/** After this long, other groups get their turn. */
const SLICE_MS = 400;
/** After this much work, the game under way is given up. Time lost to other programs does not count. */
const LONGEST_MS = 4000;

// About a second for a turn. Beyond that, a judgement is marked as an estimate.
limitSolving(150e6);

export const tasks = {
  firstUnexportable: (entries: Omit<LogEntry, "summary">[]): number | undefined =>
    entries.find((entry) => !isExportable(entry))?.position,
  firstUnloadable: (entries: Omit<LogEntry, "record">[]): number | undefined =>
    entries.find((entry) => !isLoadable(entry))?.position,
  bestScore: ({ rules, seed }: { rules: Rules; seed: string }): number => bestScore(rules, seed),
  /** Judges the first of these stored records, as many as there is time for. */
  judge(records: { position: number; record: string }[]): Judged {
    const [start, usage] = [performance.now(), process.cpuUsage()];
    const games = records.map(({ position, record }) => ({
      position,
      record: storedRecord(record),
    }));
    const elapsed = (): number => performance.now() - start;
    const worked = (): number => Math.min(elapsed(), process.cpuUsage(usage).user / 1000);
    return judgeGames(
      games,
      () => elapsed() < SLICE_MS,
      () => worked() < LONGEST_MS,
    );
  },
};

export default function work({ name, input }: { name: keyof typeof tasks; input: never }): unknown {
  return tasks[name](input);
}
