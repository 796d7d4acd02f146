// What came of an import, in words.

import type { SheetFault } from "../../../ledger/import/sheet.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say, sentences } from "../../../text/say.js";
import type { FileFault, GameFault, SkippedPart } from "../../device/files/history-file.js";

const SKIPPED_SHOWN = 3;

export function sayFault(fault: FileFault | GameFault): string {
  switch (fault.code) {
    case "no-id":
    case "bad-time":
    case "unfinished":
      return say(`import.fault.${fault.code}`);
    case "other-file":
      return say(`import.fault.${fault.kind}`);
    default:
      return sayProblem(fault);
  }
}

export function saySheetFault(fault: SheetFault): string {
  if (fault.code === "illegal") return sayProblem(fault.problem);
  if ("found" in fault) return say(`import.sheet.fault.${fault.code}`, { found: fault.found });
  if (fault.code !== "too-large") return say(`import.sheet.fault.${fault.code}`);
  const { unit, limit } = fault;
  const isCount = unit === "games" || unit === "cells";
  return say("import.sheet.fault.too-large", { unit, limit: isCount ? limit : limit / 1e6 });
}

export function sayPlace(row: number, sheet?: string): string {
  const place = { row: String(row), sheet: sheet ?? "" };
  return sheet ? say("import.sheet.rowOfSheet", place) : say("import.sheet.row", place);
}

export function sayFailure({ name, message }: Error): string {
  return name === "QuotaExceededError" ? say("import.storageFull") : message;
}

export function saySkipped(part: SkippedPart): string {
  if ("day" in part) return say("import.skipped.day", part);
  if ("rename" in part) return say("import.skipped.rename", part);
  if ("field" in part) return say("import.skipped.figure", part);
  return sentences(say("import.skipped.game", part), sayFault(part.fault));
}

/** How much of each kind was new, and how many games were `corrected` or `known` already. */
type Counts = Record<"games" | "tries" | "scores" | "puzzles" | "corrected" | "known", number>;

export function sayImported(counts: Counts, skipped: readonly SkippedPart[]): string {
  const { games, tries, scores, puzzles, known } = counts;
  const added = sentences(
    games > 0 && say("import.added.games", counts),
    counts.corrected > 0 && say("import.corrected", counts),
    tries > 0 && say("import.added.tries", counts),
    scores > 0 && say("import.added.scores", counts),
    puzzles > 0 && say("import.added.puzzles", counts),
  );
  const [count, more] = [skipped.length, skipped.length - SKIPPED_SHOWN];
  return sentences(
    added || say("import.added.nothing"),
    known > 0 && say("import.known", counts),
    count > 0 && say("import.skipped.count", { count }),
    ...skipped.slice(0, SKIPPED_SHOWN).map(saySkipped),
    more > 0 && say("import.skipped.more", { more }),
  );
}
