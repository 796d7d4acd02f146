// Import and export, in a worker that reads and writes the database itself.
import type { Arrival, Named, Question, Taken, WhoIsWho } from "../../../ledger/files.js";
import { changedAtOf, questionsFor, takeIn, takeOut } from "../../../ledger/files.js";
import { gameOf } from "../../../ledger/ledger.js";
import { personOf, rosterOf } from "../../../ledger/people.js";
import { resultOf } from "../../../ledger/results.js";
import { withNames } from "../../../ledger/views.js";
import { MAX_HISTORY_BYTES } from "../../../record/saved-files.js";
import { fail, ok, type Result } from "../../../rules/result.js";
import { correctInGroups, personNamed } from "../ledger/finish.js";
import type { Changing } from "../ledger/history.js";
import { keptGames, withRecords } from "../ledger/kept-games.js";
import { recordIn } from "../ledger/pages.js";
import { history } from "../ledger/stored-history.js";
import { randomId } from "../random.js";
import type { Contents, Extras, FileFault, HistoryFile, SkippedPart } from "./history-file.js";
import { readExported, writeHistoryFile } from "./history-file.js";

export async function exportHistory(extras: Extras): Promise<string> {
  const ledger = await history.read();
  const kept = await withRecords(keptGames(ledger).reverse());
  const games = kept.map(({ id, finishedAt, game: { seating, ownSeat }, record }): Arrival => {
    const people = seating.map((person) => person && personOf(ledger, person).id);
    const changedAt = changedAtOf(resultOf(ledger, { result: id }));
    return { id, finishedAt, changedAt, people, ownSeat, record };
  });
  const players = new Set(games.flatMap(({ people }) => people));
  const people = [...ledger.people.values()].filter(({ id }) => players.has(id));
  return writeHistoryFile({ games, people: people.map(({ id, name }) => ({ id, name })) }, extras);
}

/** It stays in the import's own worker while the page asks who is who. */
let opened: HistoryFile;

export type Opened =
  | Exclude<Contents, { kind: "history" }>
  | { kind: "history"; questions: Question[]; roster: Named[] };

/** The first step of an import. It stores nothing. */
export async function openFile(file: Blob, keepsGame: boolean): Promise<Result<Opened, FileFault>> {
  const maxBytes = MAX_HISTORY_BYTES;
  if (file.size > maxBytes) return fail({ code: "too-large", maxBytes });
  const read = readExported(new Uint8Array(await file.arrayBuffer()), keepsGame);
  if (!read.ok) return read;
  if (read.value.kind !== "history") return ok(read.value);
  opened = read.value.file;
  const ledger = await history.read();
  const questions = ledger.results.some(gameOf) ? questionsFor(ledger, opened) : [];
  const roster = rosterOf(ledger).map(({ id, name }) => ({ id, name }));
  return ok({ kind: "history", questions, roster });
}

/** Sends games as they now stand to the groups that have them. */
export async function tellGroups(changing: Changing, ids: readonly string[]): Promise<void> {
  const { ledger, transaction } = changing;
  for (const id of ids) {
    const game = gameOf(resultOf(ledger, { result: id }));
    const stored = game && recordIn(await transaction.objectStore("changes").get(game.position));
    if (!game || !stored) continue;
    const record = withNames({ ledger, isOrganiser: true }, game, stored);
    const playedAt = new Date(game.finishedAt).toISOString();
    await correctInGroups(changing, { id, change: randomId(), record, playedAt }, game);
  }
}

export interface Imported extends Taken {
  batch: string;
  extras: Extras;
  skipped: readonly SkippedPart[];
  /** Who "You" was, if the file has filled an empty History. */
  own?: Named;
}

/** Adds the games of the file that was opened, all or none. */
export function importOpened(whoIsWho: WhoIsWho): Promise<Imported> {
  const [batch, { extras, skipped }] = [randomId(), opened];
  return history.change(async (changing) => {
    const { ledger } = changing;
    const name = !ledger.results.some(gameOf) && extras.ownName;
    const taken = takeIn(changing, opened, whoIsWho, batch);
    await tellGroups(changing, taken.corrected);
    const id = name && personNamed(ledger, name);
    return { ...taken, batch, extras, skipped, own: id ? { id, name } : undefined };
  });
}

export function undoImport({
  batch,
  joined,
  corrected,
}: Pick<Imported, "batch" | "joined" | "corrected">): Promise<void> {
  return history.change(async (changing) => {
    const results = corrected.map((result) => resultOf(changing.ledger, { result }));
    const before = results.map(gameOf);
    takeOut(changing, batch, joined);
    const changed = results.filter((result, index) => gameOf(result) !== before[index]);
    await tellGroups(
      changing,
      changed.map(({ id }) => id),
    );
  });
}
