// Who is on a sheet. A record gives every seat a turn in every round, so a latecomer needs scores
// for the rounds that they missed, and someone who leaves counts in none.
import { layoutOf } from "../../rules/box/layouts.js";
import { tilesOf } from "../../rules/box/tiles.js";
import { formatOf } from "../../rules/formats/index.js";
import { checkPlayerCount } from "../../rules/game.js";
import { places } from "../../rules/match.js";
import { isNameTaken, parseNewName } from "../../rules/players.js";
import { fail, ok, type Result } from "../../rules/result.js";
import { matchOf } from "./match.js";
import { type Entry, entryScore, presentColumns, type Sheet } from "./sheet.js";

/**
 * Scores for the finished rounds that put a latecomer ahead of nobody: those of the last player
 * still in. In a pot that would split this player's winnings, so there it is each round's worst.
 */
function givenScores(sheet: Sheet): Omit<Entry, "column">[] {
  const { game, seating, played } = matchOf(sheet);
  const finished = played.filter(({ round }) => round < game.round);
  if (formatOf(sheet.rules).pot) {
    return Array.from({ length: game.round }, (_, round) => {
      const [worst] = finished
        .filter((entry) => entry.round === round && entry.open.length > 0)
        .sort((a, b) => entryScore(sheet, b) - entryScore(sheet, a));
      return { round, open: worst?.open ?? tilesOf(layoutOf(sheet.rules).start) };
    });
  }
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
  const { rules, columns, entries } = sheet;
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
  return ok({
    rules,
    columns: [...columns, { player: { name: name.value }, hasLeft: false }],
    // First, so that the latest entry is still one that somebody made.
    entries: [...given.map((entry) => ({ ...entry, column })), ...entries],
  });
}

/** Takes a player out of the match. Their column stays, unless it is empty. */
export function withLeaver(sheet: Sheet, leaver: number): Result<Sheet> {
  const { rules, columns, entries } = sheet;
  const count = checkPlayerCount(rules, presentColumns(sheet).length - 1);
  if (!count.ok) return count;
  if (entries.some(({ column }) => column === leaver)) {
    return ok({ ...sheet, columns: columns.with(leaver, { ...columns[leaver], hasLeft: true }) });
  }
  return ok({
    rules,
    columns: columns.toSpliced(leaver, 1),
    entries: entries.map((entry) =>
      entry.column > leaver ? { ...entry, column: entry.column - 1 } : entry,
    ),
  });
}

export function withReturner(sheet: Sheet, column: number): Sheet {
  const { columns } = sheet;
  return { ...sheet, columns: columns.with(column, { ...columns[column], hasLeft: false }) };
}
