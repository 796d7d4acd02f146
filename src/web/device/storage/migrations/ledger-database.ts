// Version 1 of the database has `games` by id and their `summaries` on shelves, with the renames
// and the groups' outbox in localStorage. One transaction makes a ledger of them, or changes nothing.
import type { IDBPDatabase, IDBPTransaction } from "idb";
import * as v from "valibot";
import type { ResultChange } from "../../../../group/api.js";
import type { Judgement } from "../../../../ledger/changes.js";
import type { Seating } from "../../../../ledger/ledger.js";
import { type Summary, summarise } from "../../../../ledger/summary.js";
import { playersIn } from "../../../../record/named-players.js";
import { checkRecord, type GameRecord } from "../../../../record/record.js";
import { nameKey } from "../../../../rules/players.js";
import { assertOk } from "../../../../rules/result.js";
import { isObject, isWholeIn } from "../../../../rules/unchecked.js";
import { type Entry, type Line, packPage, pageOf, storedChange } from "../../ledger/pages.js";
import { writeText } from "../local-storage.js";
import { migrateStorage } from "./index.js";
import { type OldGame, type SeatedGame, seatOldGames, withoutNotes } from "./old-games.js";
import { rosterByName, storedList, storedRenames } from "./saved-game.js";

export type Upgrade = IDBPTransaction<unknown, string[], "versionchange">;

/** Games are refereed this many at a time, so that the page stays in play meanwhile. */
const BATCH = 200;

const LATEST = Date.UTC(10_000, 0) - 1;

const judgedGame = v.object({
  id: v.string(),
  unit: v.picklist(["points", "chance", "chips"]),
  exact: v.boolean(),
  seats: v.array(v.object({ decisions: v.number(), cost: v.number() })),
});

const outgoing = v.object({
  group: v.string(),
  id: v.string(),
  /** Only for the saved game: how it stands in the group, with nothing more to send. */
  sent: v.optional(v.picklist(["entered", "withdrawn"])),
  stamp: v.optional(v.string()),
  playedAt: v.optional(v.string(), ""),
  record: v.nullish(
    v.pipe(
      v.unknown(),
      v.transform((record) => withoutNotes(assertOk(checkRecord(record))).record),
    ),
  ),
  heat: v.optional(v.object({ evening: v.number(), table: v.number(), game: v.number() })),
  revises: v.optional(v.boolean()),
});

/** By the game's id. A game on a damaged shelf is judged again. */
function judgementsOn(shelves: readonly unknown[]): Map<string, Judgement> {
  const summaries = shelves.flatMap((shelf): unknown[] => {
    try {
      return isObject(shelf) && isWholeIn(shelf.version, 1, 2)
        ? JSON.parse(String(shelf.json))
        : [];
    } catch {
      return [];
    }
  });
  const judged = new Map<string, Judgement>();
  for (const summary of summaries) {
    const { success, output } = v.safeParse(judgedGame, summary);
    if (!success) continue;
    const { id, ...judgement } = output;
    judged.set(id, judgement);
  }
  return judged;
}

type Summarised = OldGame & { summary: Summary; changedAt: number };

function readGame(id: IDBValidKey, stored: unknown): Summarised | null {
  if (typeof id !== "string" || id === "" || !isObject(stored) || stored.version !== 1) return null;
  const [{ finishedAt }, record] = [stored, checkRecord(stored.record)];
  if (!record.ok || !isWholeIn(finishedAt, 0, LATEST)) return null;
  const summary = summarise(record.value);
  const changedAt = isWholeIn(stored.changedAt, 0, LATEST) ? stored.changedAt : finishedAt;
  return summary && { id, finishedAt, changedAt, record: record.value, summary };
}

async function readGames(upgrade: Upgrade): Promise<{ games: Summarised[]; unreadable: object[] }> {
  const store = upgrade.objectStore("games");
  const ids = await store.getAllKeys();
  const [games, unreadable]: [Summarised[], object[]] = [[], []];
  for (let first = 0; first < ids.length; first += BATCH) {
    const batch = await store.getAll(IDBKeyRange.lowerBound(ids[first]), BATCH);
    for (const [offset, stored] of batch.entries()) {
      const id = ids[first + offset];
      const game = readGame(id, stored);
      if (game) games.push(game);
      else unreadable.push({ type: "unreadable", id, game: stored });
    }
  }
  return { games: games.sort((a, b) => a.finishedAt - b.finishedAt), unreadable };
}

/** Written without being settled, which would drop a second record of one online match. */
async function moveGames(database: IDBPDatabase, upgrade: Upgrade): Promise<SeatedGame[]> {
  const old = await readGames(upgrade);
  const judgements = judgementsOn(await upgrade.objectStore("summaries").getAll());
  for (const store of ["games", "summaries"]) database.deleteObjectStore(store);

  const { names, games } = seatOldGames(old.games, storedRenames() ?? []);
  const at = new Date().toISOString();
  const rows: [stored: object, entry?: Entry][] = [];
  const add = (entry: Entry, record?: GameRecord): number =>
    rows.push([storedChange(entry, record), entry]);
  if (names.length > 0) add({ type: "joined", at, names, people: names.map((_, i) => i + 1) });
  const judged = games.flatMap(({ record, ...game }, index) => {
    const { summary, changedAt } = old.games[index];
    const at = new Date(changedAt).toISOString();
    const position = add({ type: "entered", at, ...game, summary }, record);
    const judgement = summary.hasDice && judgements.get(game.id);
    return judgement ? { position, ...judgement } : [];
  });
  if (judged.length > 0) add({ type: "judged", games: judged });
  for (const stored of old.unreadable) rows.push([stored]);

  let [lines, writes]: [Line[], Promise<unknown>[]] = [[], []];
  for (const [index, [stored, entry]] of rows.entries()) {
    const position = index + 1;
    lines.push([position, entry]);
    writes.push(upgrade.objectStore("changes").put(stored, position));
    if (position < rows.length && pageOf(position + 1) === pageOf(position)) continue;
    await Promise.all([
      ...writes,
      upgrade.objectStore("pages").put(packPage(lines), pageOf(position)),
    ]);
    [lines, writes] = [[], []];
  }
  return games;
}

/**
 * The old outbox knew no versions. A change is taken to be made on the game as it was entered,
 * whose version has the game's id, so that its author is asked if the group has changed it since.
 */
async function moveOutbox(upgrade: Upgrade, games: readonly SeatedGame[]): Promise<void> {
  const entries = storedList("group-outbox", outgoing) ?? [];
  const links = upgrade.objectStore("links");
  for (const { group, id, sent, stamp, playedAt, record, heat, revises } of entries) {
    if (sent && entries.some((it) => it.stamp && it.id === id && it.group === group)) continue;
    const roster = rosterByName(group);
    const inGroup = (named: GameRecord): Seating =>
      playersIn(named).map(({ name, bot }) => (bot ? null : (roster.get(nameKey(name)) ?? null)));
    const to = { change: stamp, result: id, seen: id };
    const changes: ResultChange[] = [];
    if (record) {
      const game = { record, people: inGroup(record) };
      changes.push({ type: "entered", change: id, id, playedAt, heat, ...game });
      if (revises) changes.push({ type: "corrected", ...to, ...game });
    } else if (!sent) changes.push({ type: "withdrawn", ...to });

    const kept = games.find((game) => game.id === id);
    for (const change of changes) {
      await upgrade.objectStore("outbox").add({ group, change, seating: kept?.people });
    }
    const theirs = kept ? inGroup(record ?? kept.record) : [];
    const pairs = theirs.map((person, seat) => [kept?.people[seat], person]);
    const people = Object.fromEntries(pairs.filter((pair) => pair.every(Boolean)));
    const version = changes.at(-1)?.change ?? (sent === "withdrawn" ? "#1" : id);
    await links.put([...((await links.get(id)) ?? []), { group, version, people }], id);
  }
}

/** Fills the new stores. Only the page may run it, since a worker cannot see the renames. */
export async function moveToLedger(database: IDBPDatabase, upgrade: Upgrade): Promise<void> {
  const hasGames = database.objectStoreNames.contains("games");
  if (hasGames && "importScripts" in globalThis) throw new Error("reload the page");
  migrateStorage();
  await moveOutbox(upgrade, hasGames ? await moveGames(database, upgrade) : []);
}

/** Once the database has them. A key that could not be read stays where it is. */
export function dropMovedKeys(): void {
  if (storedRenames()) writeText("renames", null);
  if (storedList("group-outbox", outgoing)) writeText("group-outbox", null);
}
