// What a spreadsheet's games do to a ledger. It loads none of the reader's libraries.
import {
  type Answer,
  type Changing,
  isUndone,
  type Question,
  questionsAbout,
  type Taken,
  type WhoIsWho,
} from "../files.js";
import {
  type GameResult,
  type Ledger,
  lastChange,
  type PersonId,
  type Played,
  type Seating,
} from "../ledger.js";
import { bearerOf, findPerson, holderOf, personOf, rosterOf } from "../people.js";
import type { SheetGame, SheetGames } from "./sheet.js";

/** What an import would do. */
export interface Forecast {
  readonly added: number;
  readonly skipped: number;
  /** Games of an earlier import in which the file has since changed one score. */
  readonly corrected: number;
  /** About the people of the games that it would store. */
  readonly questions: Question[];
}

/** `result` is what the ledger has of the game, even if it does not count. */
interface Fate {
  readonly game: SheetGame;
  effect: "added" | "skipped" | "corrected";
  result?: GameResult;
}

const DAY_MS = 86_400_000;

/** Who the file's people were when its games came in before. Seats may have moved, so scores tell. */
function seenAs(ledger: Ledger, { games }: SheetGames): Map<PersonId, PersonId> {
  const seen = new Map<PersonId, PersonId>();
  for (const { id, people, totals } of games) {
    const result = people.some((it) => it && !seen.has(it)) && ledger.resultsById.get(id);
    if (!result || isUndone(result)) continue;
    const { seats } = (result.changes.findLast(({ batch }) => batch) ?? result.changes[0]).game;
    for (const [seat, theirs] of people.entries()) {
      const alike = seats.filter(({ total }) => total === totals[seat]);
      const isTelling =
        alike.length === 1 && totals.filter((it) => it === totals[seat]).length === 1;
      const own = isTelling && findPerson(ledger, alike[0].person);
      if (theirs && own) seen.set(theirs, own.id);
    }
  }
  return seen;
}

/** Someone without an answer is who they were last time, or else whoever has or had their name. */
function answersFor(ledger: Ledger, sheet: SheetGames, given: WhoIsWho): Map<PersonId, Answer> {
  const seen = seenAs(ledger, sheet);
  return new Map(
    sheet.people.map(({ id, name }) => {
      const known = seen.get(id) ?? findPerson(ledger, bearerOf(ledger, name))?.id;
      const answer = given.get(id) ?? known ?? name;
      return [id, typeof answer === "string" ? (holderOf(ledger, answer) ?? answer) : answer];
    }),
  );
}

/**
 * A game is known by its id, or else by its people, totals and time in any version of a result, as one
 * that was entered by hand is. Each result stands for one game, so two like games both count.
 */
function fatesOf(ledger: Ledger, { games }: SheetGames, answers: WhoIsWho): Fate[] {
  const fates = games.map(
    (game): Fate => ({ game, effect: "added", result: ledger.resultsById.get(game.id) }),
  );
  const claimed = new Set(fates.flatMap(({ result }) => result ?? []));
  const isSameFile = [...claimed].some((result) => !isUndone(result));
  // By their present names, since a group's own file also names those who were removed.
  const now = (who: Answer | null | undefined): string | undefined =>
    (typeof who === "number" ? personOf(ledger, who).name : who)?.toLowerCase();
  const scoresOf = ({ seats }: Played): string[] =>
    seats.map((it) => `${now(it.person)} ${it.total}`);
  const days = new Set(fates.flatMap(({ game, result }) => (result ? [] : game.span.map(dayOf))));

  /** Gives each game that is still unknown a result with which it shares a key. */
  function pair(
    keysOf: (scores: string[]) => string[],
    mayPair: (result: GameResult) => boolean,
  ): Fate[] {
    const held = new Map<string, [number, GameResult][]>();
    for (const result of ledger.results) {
      if (claimed.has(result) || isUndone(result) || !mayPair(result)) continue;
      for (const { game } of result.changes.filter((it) => days.has(dayOf(it.game.finishedAt)))) {
        for (const key of keysOf(scoresOf(game)).map((it) => `${dayOf(game.finishedAt)} ${it}`)) {
          if (!held.get(key)?.push([game.finishedAt, result]))
            held.set(key, [[game.finishedAt, result]]);
        }
      }
    }
    return fates.filter((fate) => {
      if (fate.result || held.size === 0) return false;
      const { people, totals, span } = fate.game;
      const scores = people.map((it, seat) => `${now(it && answers.get(it))} ${totals[seat]}`);
      for (const key of keysOf(scores).flatMap((it) => span.map((end) => `${dayOf(end)} ${it}`))) {
        const alike = held.get(key) ?? [];
        const at = alike.findIndex(
          ([time, it]) => time >= span[0] && time < span[1] && !claimed.has(it),
        );
        if (at < 0) continue;
        [[, fate.result]] = alike.splice(at, 1);
        return claimed.add(fate.result);
      }
      return false;
    });
  }

  pair(
    (scores) => [scores.sort().join()],
    () => true,
  );
  // A file that has lost a game and gained its like, but for one score, has had that score put right.
  const butOne = (scores: string[]): string[] =>
    scores.length < 2
      ? []
      : scores.map((it, seat) => scores.with(seat, it.replace(/\S+$/, "")).sort().join());
  const mended = new Set(isSameFile ? pair(butOne, ({ id }) => id.startsWith("sheet-")) : []);
  for (const fate of fates) {
    if (!fate.result || isUndone(fate.result)) continue;
    const { withdrawn, role, batch } = lastChange(fate.result);
    // What a group has withdrawn or corrected stays so. History takes back a game that it deleted.
    if (withdrawn && !role) continue;
    fate.effect = mended.has(fate) && batch ? "corrected" : "skipped";
  }
  return fates;
}

function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function forecast(
  ledger: Ledger,
  sheet: SheetGames,
  whoIsWho: WhoIsWho = new Map(),
): Forecast {
  const answers = answersFor(ledger, sheet, whoIsWho);
  const counts = { added: 0, skipped: 0, corrected: 0 };
  const tables: Seating[] = [];
  for (const { game, effect } of fatesOf(ledger, sheet, answers)) {
    counts[effect]++;
    if (effect !== "skipped") tables.push(game.people);
  }
  const questions = questionsAbout(sheet.people, tables, rosterOf(ledger), [
    ...seenAs(ledger, sheet),
  ]).map((question) => ({
    ...question,
    suggested: question.suggested && (answers.get(question.id) ?? null),
  }));
  return { ...counts, questions };
}

/** `takeInSheet` in steps. It yields each game that it has stored. */
export function* takingInSheet(
  { ledger, make }: Changing,
  sheet: SheetGames,
  whoIsWho: WhoIsWho,
  batch: string,
  taken: Taken,
): Generator<SheetGame> {
  const answers = answersFor(ledger, sheet, whoIsWho);
  function admitted(visitor: PersonId | null): PersonId | null {
    const answer = (visitor && answers.get(visitor)) ?? null;
    if (typeof answer !== "string" || !visitor) return answer as PersonId | null;
    const id = holderOf(ledger, answer) ?? ledger.lastPerson + 1;
    if (id > ledger.lastPerson) {
      make({ type: "joined", names: [answer], people: [id], batch });
      taken.joined.push(id);
    }
    answers.set(visitor, id);
    return id;
  }

  for (const { game, effect, result } of fatesOf(ledger, sheet, answers)) {
    if (effect === "skipped") {
      taken.known++;
      continue;
    }
    const playedAt = new Date(game.finishedAt).toISOString();
    const version = { batch, playedAt, record: game.record, people: game.people.map(admitted) };
    if (!result) make({ type: "entered", id: game.id, at: playedAt, ...version });
    else make({ type: "corrected", result: result.id, seen: result.changes.length, ...version });
    if (result && effect === "corrected") taken.corrected.push(result.id);
    else taken.added++;
    yield game;
  }
}

/** Makes the changes that bring a spreadsheet's games in, as one batch that `takeOut` undoes. */
export function takeInSheet(
  changing: Changing,
  sheet: SheetGames,
  whoIsWho: WhoIsWho,
  batch: string,
): Taken {
  const taken: Taken = { added: 0, known: 0, corrected: [], joined: [] };
  Array.from(takingInSheet(changing, sheet, whoIsWho, batch, taken));
  return taken;
}
