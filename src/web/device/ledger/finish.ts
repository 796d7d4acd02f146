// The one place where a game finishes: it goes into History and to its groups, in one transaction.
import type { HeatSlot } from "../../../group/api.js";
import type { Ledger, PersonId, Played, Seating } from "../../../ledger/ledger.js";
import { lastChange } from "../../../ledger/ledger.js";
import { rosterOf, shownAs } from "../../../ledger/people.js";
import { knownResult } from "../../../ledger/results.js";
import { playersIn } from "../../../record/named-players.js";
import { type GameRecord, replayRecord } from "../../../record/record.js";
import { nameKey } from "../../../rules/players.js";
import { assertOk } from "../../../rules/result.js";
import type { Link } from "./database.js";
import type { Changing } from "./history.js";
import { enqueue } from "./outbox.js";

/** The group that a game counts for. */
export interface ForGroup {
  readonly id: string;
  readonly heat?: HeatSlot;
  /** Who the players are there, by the `nameKey` of their names in the record. */
  readonly people: Readonly<Record<string, PersonId>>;
}

/** A game that has ended or been corrected. If a correction has reopened it, it is withdrawn. */
export interface Finish {
  readonly id: string;
  /** Names this version of the game, so that finishing it twice counts once. */
  readonly change: string;
  readonly record: GameRecord;
  /** A correction without one keeps the game's time. */
  readonly playedAt?: string;
  /** Who they are in History, where that is known. The others are found by name. */
  readonly people?: Seating;
  readonly ownSeat?: number;
  readonly group?: ForGroup;
}

/** Who a record's players are in History. Whoever bears no name on its roster joins it. */
export function seat(
  { ledger, make }: Changing,
  record: GameRecord,
  given: Seating = [],
  earlier: Seating = [],
): Seating {
  return playersIn(record).map(({ name, bot }, index) => {
    if (bot) return null;
    const known =
      given[index] ??
      shownAs(ledger, name, [earlier[index], ...earlier]) ??
      personNamed(ledger, name);
    if (known) return known;
    make({ type: "joined", names: [name], people: [ledger.lastPerson + 1] });
    return ledger.lastPerson;
  });
}

/** Whose name this is now. One that was given up, or merged away, is free for someone else. */
export function personNamed(ledger: Ledger, name: string): PersonId | undefined {
  const key = nameKey(name);
  return rosterOf(ledger).find((person) => nameKey(person.name) === key)?.id;
}

/** Makes the change in History, and gives the game as it then stands. Null if nothing changed. */
function keep(history: Changing, finish: Finish, isOver: boolean): Played | null {
  const { id, change, record, playedAt, ownSeat } = finish;
  const { ledger, make } = history;
  const known = knownResult(ledger, finish);
  // Another device's record of one online match adds nothing to it.
  if (ledger.changeIds.has(change) || (known ? known.id !== id : !isOver)) return null;
  if (!known) {
    const people = seat(history, record, finish.people);
    const time = playedAt ?? new Date().toISOString();
    make({ type: "entered", change, id, playedAt: time, record, people, ownSeat });
  } else {
    const to = { change, result: id, seen: known.changes.length };
    const { game, withdrawn } = lastChange(known);
    if (isOver) {
      const people = seat(history, record, finish.people, game.seating);
      make({ type: "corrected", ...to, playedAt, record, people });
    } else if (withdrawn) return null;
    else make({ type: "withdrawn", ...to });
  }
  const result = ledger.resultsById.get(id);
  return result ? lastChange(result).game : null;
}

/** Sends a game of History to a group that does not have it from this device yet. */
export async function enterInGroup(
  { transaction }: Changing,
  { id, change, record }: Pick<Finish, "id" | "change" | "record">,
  game: Played,
  group: ForGroup,
): Promise<void> {
  const links = (await transaction.objectStore("links").get(id)) ?? [];
  if (links.some((link) => link.group === group.id)) return;
  const people = playersIn(record).map(({ name, bot }) =>
    bot ? null : (group.people[nameKey(name)] ?? null),
  );
  const playedAt = new Date(game.finishedAt).toISOString();
  const { heat } = group;
  await enqueue(transaction, group.id, {
    type: "entered",
    change,
    id,
    playedAt,
    record,
    people,
    heat,
  });
  const pairs = game.seating.map((own, index) => [own, people[index]]);
  const link: Link = {
    group: group.id,
    version: change,
    people: Object.fromEntries(pairs.filter((pair) => pair.every(Boolean))),
  };
  await transaction.objectStore("links").put([...links, link], id);
}

export async function finishGame(history: Changing, finish: Finish): Promise<void> {
  const { id, change, record, playedAt, group } = finish;
  const isOver = assertOk(replayRecord(record)).outcome !== null;
  const game = keep(history, finish, isOver);
  if (!game) return;
  const { transaction } = history;
  const links = (await transaction.objectStore("links").get(id)) ?? [];
  for (const link of links) {
    const to = { change, result: id, seen: link.version };
    const people = game.seating.map((own) => (own && link.people[own]) ?? null);
    await enqueue(
      transaction,
      link.group,
      isOver
        ? { type: "corrected", ...to, playedAt, record, people }
        : { type: "withdrawn", ...to },
    );
  }
  const changed = links.map((link) => ({ ...link, version: change }));
  if (changed.length > 0) await transaction.objectStore("links").put(changed, id);
  if (group && isOver) await enterInGroup(history, finish, game, group);
}
