import { is, number, object, unknown } from "valibot";
import { readText, writeText } from "../local-storage.js";
import { dailyIds } from "./daily-ids.js";
import { diceNotes } from "./dice-notes.js";
import { finishedMatches } from "./finished-matches.js";
import type { Amend, Migration } from "./migration.js";
import { ownLearning } from "./own-learning.js";
import { renamedYou, savedGameMarks } from "./saved-game.js";

/** The next version reads this one as it is, but holds more, which an older tab would drop or set aside. */
function widened(name: string, from: number): Migration {
  return { name, from, migrate: (data) => data };
}

/** In the order in which they were written. A released one never changes. */
const MIGRATIONS: readonly Migration[] = [
  diceNotes,
  ownLearning,
  renamedYou,
  savedGameMarks,
  finishedMatches,
  dailyIds,
  widened("tables", 3),
  widened("groups", 1),
  widened("workings", 1),
  widened("set-up", 1),
  widened("table-set-up", 1),
];

const envelope = object({ version: number(), data: unknown() });

/** The version that this release reads and writes under a name. */
export function presentVersion(name: string): number {
  return 1 + MIGRATIONS.filter((migration) => migration.name === name).length;
}

/**
 * Brings localStorage to the present format. Gives the new texts by name, which hold even if there
 * was no room to save them. A damaged value stays as it is, for `stored` to set aside.
 */
export function migrateStorage(): ReadonlyMap<string, string> {
  const texts = new Map<string, string>();

  function rewrite(name: string, from: number, to: number, change: Parameters<Amend>[2]): void {
    try {
      const text = texts.get(name) ?? readText(name);
      const json: unknown = text === null ? { version: from, data: undefined } : JSON.parse(text);
      if (!is(envelope, json) || json.version !== from) return;
      const data = change(json.data);
      if (data !== undefined) texts.set(name, JSON.stringify({ version: to, data }));
    } catch {
      // One damaged value must not hold up the others.
    }
  }

  const amend: Amend = (name, version, change) => rewrite(name, version, version, change);
  for (const { name, from, migrate } of MIGRATIONS) {
    rewrite(name, from, from + 1, (data) => data && migrate(data, amend));
  }
  // A key comes after those that its migration amended, so one that is cut short runs again.
  const byOrder = [...texts].sort(
    ([a], [b]) => Math.sign(presentVersion(a) - 1) - Math.sign(presentVersion(b) - 1),
  );
  for (const [name, text] of byOrder) if (!writeText(name, text)) break;
  return texts;
}
