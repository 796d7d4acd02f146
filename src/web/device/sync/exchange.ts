// Reads the profile's log and sends what it lacks, in turns, until neither side has news.
import type { WhoIsWho } from "../../../ledger/files.js";
import type { LedgerRefusal } from "../../../ledger/refusals.js";
import {
  continues,
  type HistoryPart,
  type HistoryQuery,
  type LoggedFact,
} from "../../../profile/history.js";
import type { Extras } from "../files/history-file.js";
import type { Connect } from "../ledger/database.js";
import { type Outbox, PROFILE } from "../ledger/outbox.js";
import { type Known, positionIn, REWOUND } from "./facts.js";
import type { Read, Reconciled } from "./reconcile.js";
import type { Asked } from "./take-people.js";

/** What the page gives an exchange. */
export interface Ends {
  readonly connect: Connect;
  readonly outbox: Outbox;
  /** The edition that this device's user has agreed to, for as long as they do. */
  agreed(): string | null;
  read(query: HistoryQuery): Promise<HistoryPart>;
  reconcile(read: Read): Promise<Asked | Reconciled>;
  askWhoIsWho(asked: Asked): Promise<WhoIsWho | null>;
  /** Joins these to the device's own, and gives the whole. */
  joinExtras(extras: Extras): Extras;
  follow(reconciled: Reconciled): void;
}

/** `ended` if the log is no longer the one that was agreed to. */
export type Outcome = "done" | "ended" | "cancelled" | LedgerRefusal["code"];

function extrasIn(facts: readonly LoggedFact[]): Extras {
  const extras: Extras = { daily: {}, bestScores: {}, puzzles: {} };
  const { daily, bestScores: best, puzzles } = extras;
  for (const [key, value] of facts.map(({ fact }) => fact)) {
    const name = key.slice(key.indexOf(":") + 1);
    if (key.startsWith("day:")) daily[name] ??= value;
    if (typeof value !== "number") continue;
    if (key.startsWith("best:")) best[name] = Math.min(value, best[name] ?? value);
    if (key.startsWith("puzzle:")) puzzles[name] = Math.max(value, puzzles[name] ?? value);
  }
  return extras;
}

/** It rejects if the log cannot be read. */
export async function exchange(ends: Ends): Promise<Outcome> {
  let [edition, wasStale] = [ends.agreed() ?? "", false];
  for (;;) {
    const known = (await (await ends.connect()).get("head", "profile")) as Known | undefined;
    const [after, facts] = [positionIn(known, edition), [] as LoggedFact[]];
    // Another log lacks the stamp too, but was not put back: what was deleted here must stay there.
    let stamp = (known && continues(edition, known.edition) && known.stamp) || "";
    let part: HistoryPart;
    do {
      part = await ends.read({ edition, after: facts.at(-1)?.position ?? after, stamp });
      stamp = part.stamp;
      facts.push(...part.facts);
    } while (!part.isRewound && (part.facts.at(-1)?.position ?? part.end) < part.end);
    if (!continues(part.edition, ends.agreed())) return "ended";
    if (part.edition !== edition) {
      edition = part.edition as string;
      continue;
    }
    // The server was put back to a backup, so this device joins anew with all that it has.
    if (part.isRewound) {
      await (await ends.connect()).put(
        "head",
        { ...known, edition: REWOUND, stamp: "" },
        "profile",
      );
      continue;
    }

    const read = { edition, after, stamp, facts, extras: ends.joinExtras(extrasIn(facts)) };
    let step = await ends.reconcile(read);
    while ("questions" in step) {
      const whoIsWho = await ends.askWhoIsWho(step);
      if (!whoIsWho) return "cancelled";
      step = await ends.reconcile({ ...read, whoIsWho });
    }
    ends.follow(step);
    if (!step.hasMore) return "done";
    if ((await ends.outbox.send()).has(PROFILE)) return "unavailable";
    const refused = (await ends.outbox.waiting()).find(({ group }) => group === PROFILE)?.refusal;
    if (refused && refused.code !== "stale") return refused.code;
    // Stale twice with nothing new to read: the log's end is damaged.
    if (refused && wasStale && facts.length === 0) return "unavailable";
    wasStale = !!refused;
  }
}
