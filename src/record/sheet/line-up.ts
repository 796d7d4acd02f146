// Who is on a sheet. A record gives every seat a turn in every round, so a latecomer needs scores
// for the rounds that they missed, and someone who leaves counts in none.
import { layoutOf } from "../../rules/box/layouts.js";
import { type Tiles, tilesOf } from "../../rules/box/tiles.js";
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
} from "./sheet.js";

/** A round's worst score, which takes no pot from anyone who did better. */
function worstOf(sheet: Sheet, round: number): Tiles {
  const [worst] = sheet.entries
    .filter((entry) => entry.round === round && entry.open.length > 0)
    .filter(({ column }) => !sheet.columns[column].hasLeft)
    .sort((a, b) => entryScore(sheet, b) - entryScore(sheet, a));
  return worst?.open ?? tilesOf(layoutOf(sheet.rules).start);
}

/** Given scores go first, so that the latest entry is still one that somebody made. */
function withGiven(sheet: Sheet, scores: readonly Entry[]): Sheet {
  const given = scores.map((entry): Entry => ({ ...entry, given: true }));
  return { ...sheet, entries: [...given, ...sheet.entries] };
}

/**
 * A shut box ends a pot's round before some have played. Another line-up can have another starter,
 * or lack the player who shut it: those turns are then given scores, for as long as they are needed.
 */
function keepingRoundsOver(before: Sheet, after: Sheet): Sheet {
  if (!formatOf(before.rules).pot) return after;
  const [turns, entries] = [cellStates(before, matchOf(before)), entriesByCell(before)];
  const rounds = new Set(countedEntries(before, turns).map(({ round }) => round));
  const staying = presentColumns(before).filter((column) => !after.columns[column].hasLeft);
  const unplayed = [...rounds].flatMap((round) => {
    const open = worstOf(after, round);
    return staying
      .map((column) => ({ column, round, open }))
      .filter((cell) => !turns.has(keyOf(cell)) && !entries.has(keyOf(cell)));
  });
  const filled = withGiven(after, unplayed);
  const needed = cellStates(filled, matchOf(filled));
  const isKept = (entry: Entry): boolean =>
    !entry.given || needed.has(keyOf(entry)) || after.columns[entry.column].hasLeft;
  return { ...filled, entries: filled.entries.filter(isKept) };
}

/**
 * Scores for the finished rounds that put a latecomer ahead of nobody: those of the last player
 * still in. In a pot that would split this player's winnings, so there it is each round's worst.
 */
function givenScores(sheet: Sheet): Omit<Entry, "column">[] {
  const { game, seating, played } = matchOf(sheet);
  if (formatOf(sheet.rules).pot) {
    return Array.from({ length: game.round }, (_, round) => ({
      round,
      open: worstOf(sheet, round),
    }));
  }
  const finished = played.filter(({ round }) => round < game.round);
  // Those who have already played in the round under way are not judged by it.
  const ranks = places(matchOf({ ...sheet, entries: finished }).game);
  const [last] = [...seating.keys()]
    .filter((seat) => !game.out[seat])
    .sort((a, b) => ranks[b] - ranks[a]);
  return finished.filter(({ column }) => column === seating[last]);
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
    given.map((entry) => ({ ...entry, column })),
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
