// Who is on a sheet. A record gives every seat a turn in every round, so a latecomer needs scores
// for the rounds that they missed, and someone who leaves counts in none.
import { layoutOf } from "../../rules/box/layouts.js";
import { formatOf } from "../../rules/formats/index.js";
import { checkPlayerCount } from "../../rules/game.js";
import { places } from "../../rules/match.js";
import { isNameTaken, parseNewName } from "../../rules/players.js";
import { fail, ok, type Result } from "../../rules/result.js";
import { cellStates, countedEntries, matchOf } from "./match.js";
import {
  type Entry,
  entriesByCell,
  entryScore,
  keyOf,
  presentColumns,
  type Sheet,
  withEntries,
} from "./sheet.js";

/** A round's worst score, which takes no pot from anyone who did better. */
function worstOf(sheet: Sheet, round: number): number {
  const { score, start } = layoutOf(sheet.rules);
  const scores = sheet.entries
    .filter((entry) => entry.round === round && !entry.given)
    .filter(({ column }) => !sheet.columns[column].hasLeft)
    .map((entry) => entryScore(sheet, entry));
  return Math.max(0, ...scores) || score(start);
}

function withGiven(sheet: Sheet, scores: readonly Entry[]): Sheet {
  return withEntries(
    sheet,
    scores.map((entry) => ({ ...entry, given: true })),
  );
}

/** Enters or corrects a turn. In a pot, the scores that were given in its round stay the worst. */
export function withEntry(before: Sheet, entry: Entry): Sheet {
  const sheet = withEntries(before, [entry]);
  if (!formatOf(sheet.rules).pot) return sheet;
  const score = worstOf(sheet, entry.round);
  const given = sheet.entries.filter(({ given, round }) => given && round === entry.round);
  return withGiven(
    sheet,
    given.map(({ column, round, late }) => ({ column, round, score, ...(late && { late }) })),
  );
}

/**
 * A shut box ends a pot's round before some have played. Another line-up can have another starter,
 * or lack the player who shut it: those turns are then given scores, for as long as they are needed.
 * A latecomer keeps theirs, for a correction can open such a round again.
 */
function keepingRoundsOver(before: Sheet, after: Sheet): Sheet {
  if (!formatOf(before.rules).pot) return after;
  const [turns, entries] = [cellStates(before, matchOf(before)), entriesByCell(before)];
  const rounds = new Set(countedEntries(before, turns).map(({ round }) => round));
  const staying = presentColumns(before).filter((column) => !after.columns[column].hasLeft);
  const unplayed = [...rounds].flatMap((round) => {
    const score = worstOf(after, round);
    return staying
      .map((column) => ({ column, round, score }))
      .filter((cell) => !turns.has(keyOf(cell)) && !entries.has(keyOf(cell)));
  });
  const filled = withGiven(after, unplayed);
  const needed = cellStates(filled, matchOf(filled));
  const isKept = (entry: Entry): boolean =>
    !entry.given || entry.late || needed.has(keyOf(entry)) || after.columns[entry.column].hasLeft;
  return { ...filled, entries: filled.entries.filter(isKept) };
}

/**
 * Scores for the finished rounds that put a latecomer ahead of nobody: those of the last player
 * still in. In a pot that would split this player's winnings, so there it is each round's worst.
 */
function givenScores(sheet: Sheet): { round: number; score: number }[] {
  const { game, seating, played } = matchOf(sheet);
  if (formatOf(sheet.rules).pot) {
    return Array.from({ length: game.round }, (_, round) => ({
      round,
      score: worstOf(sheet, round),
    }));
  }
  const finished = played.filter(({ round }) => round < game.round);
  // Those who have already played in the round under way are not judged by it.
  const ranks = places(matchOf({ ...sheet, entries: finished }).game);
  const [last] = [...seating.keys()]
    .filter((seat) => !game.out[seat])
    .sort((a, b) => ranks[b] - ranks[a]);
  return finished
    .filter(({ column }) => column === seating[last])
    .map((entry) => ({ round: entry.round, score: entryScore(sheet, entry) }));
}

/** Adds a player in the last seat. The rounds that they missed are gaps, unless scores are given. */
export function withLatecomer(
  sheet: Sheet,
  typed: string,
  missed: "played" | "given",
): Result<Sheet> {
  const { rules, columns } = sheet;
  const column = columns.length;
  const count = checkPlayerCount(rules, column + 1);
  if (!count.ok) return count;
  const name = parseNewName(typed);
  if (!name.ok) return name;
  if (
    isNameTaken(
      name.value,
      columns.map(({ player }) => player.name),
    )
  ) {
    return fail({ code: "same-name", name: name.value });
  }
  const given = missed === "given" ? givenScores(sheet) : [];
  const joined = withGiven(
    { ...sheet, columns: [...columns, { player: { name: name.value }, hasLeft: false }] },
    given.map((entry) => ({ column, ...entry, late: true })),
  );
  return ok(keepingRoundsOver(sheet, joined));
}

function withHasLeft(sheet: Sheet, column: number, hasLeft: boolean): Sheet {
  const columns = sheet.columns.with(column, { ...sheet.columns[column], hasLeft });
  return keepingRoundsOver(sheet, { ...sheet, columns });
}

/** Takes a player out of the match. Their column stays, unless it is empty. */
export function withLeaver(sheet: Sheet, leaver: number): Result<Sheet> {
  const count = checkPlayerCount(sheet.rules, presentColumns(sheet).length - 1);
  if (!count.ok) return count;
  const left = withHasLeft(sheet, leaver, true);
  const { rules, columns, entries } = left;
  if (entries.some(({ column }) => column === leaver)) return ok(left);
  return ok({
    rules,
    columns: columns.toSpliced(leaver, 1),
    entries: entries.map((entry) =>
      entry.column > leaver ? { ...entry, column: entry.column - 1 } : entry,
    ),
  });
}

export function withReturner(sheet: Sheet, column: number): Sheet {
  return withHasLeft(sheet, column, false);
}
