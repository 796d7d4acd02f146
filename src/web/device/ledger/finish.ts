// The one place where a game finishes: it goes into History and to its groups, in one transaction.
import type { HeatSlot, ResultChange } from "../../../group/api.js";
import type { Ledger, PersonId, Played, Seating } from "../../../ledger/ledger.js";
import { lastChange } from "../../../ledger/ledger.js";
import { aliasesOf, isSamePerson, rosterOf, shownAs } from "../../../ledger/people.js";
import { knownResult } from "../../../ledger/results.js";
import { playersIn } from "../../../record/named-players.js";
import { type GameRecord, replayRecord } from "../../../record/record.js";
import { nameKey } from "../../../rules/players.js";
import { assertOk } from "../../../rules/result.js";
import type { Link } from "./database.js";
import type { Changing } from "./history.js";
import { enqueue, withPeople } from "./outbox.js";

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

/** Whose name this is now. One that was given up, or merged away, is free for someone else. */
export function personNamed(ledger: Ledger, name: string): PersonId | undefined {
  const key = nameKey(name);
  return rosterOf(ledger).find((person) => nameKey(person.name) === key)?.id;
}

function onceBore(ledger: Ledger, id: PersonId, name: string): boolean {
  return aliasesOf(ledger, id)
    .flatMap((alias) => [alias.name, ...alias.formerNames])
    .some((each) => nameKey(each) === nameKey(name));
}

/**
 * Who a record's players are in History. Whoever bears no name on its roster joins it. In a
 * correction, those who sat there `earlier` keep their ids, which the links to groups go by.
 */
function seat(
  { ledger, make }: Changing,
  record: GameRecord,
  given: Seating = [],
  earlier: Seating = [],
): Seating {
  return playersIn(record).map(({ name, bot }, index) => {
    if (bot) return null;
    const sat = [earlier[index], ...earlier].filter((id) => typeof id === "number");
    const known =
      // History may have been cleared since the game began.
      ledger.people.get(given[index] ?? 0)?.id ??
      shownAs(ledger, name, sat) ??
      personNamed(ledger, name) ??
      sat.find((id) => onceBore(ledger, id, name));
    if (known) return sat.find((id) => isSamePerson(ledger, id, known)) ?? known;
    make({ type: "joined", names: [name], people: [ledger.lastPerson + 1] });
    return ledger.lastPerson;
  });
}

/** Makes the change in History, and gives the game as it then stands. Null if nothing changed. */
function keep(history: Changing, finish: Finish, isOver: boolean): Played | null {
  const { id, change, record, playedAt, ownSeat } = finish;
  const { ledger, make } = history;
  const known = knownResult(ledger, finish);
  const before = known && lastChange(known);
  // Another device's record of one online match adds nothing to it.
  if (ledger.changeIds.has(change) || (known && known.id !== id)) return null;
  if (!isOver && (!before || before.withdrawn)) return null;
  const to = { change, result: id, seen: known?.changes.length ?? 0 };
  const people = isOver ? seat(history, record, finish.people, before?.game.seating) : [];
  const time = playedAt ?? new Date().toISOString();
  if (!isOver) make({ type: "withdrawn", ...to });
  else if (known) make({ type: "corrected", ...to, playedAt, record, people });
  else make({ type: "entered", change, id, playedAt: time, record, people, ownSeat });
  const result = ledger.resultsById.get(id);
  return result ? lastChange(result).game : null;
}

function peopleIn(group: ForGroup, record: GameRecord): Seating {
  return playersIn(record).map(({ name, bot }) =>
    !bot && Object.hasOwn(group.people, nameKey(name)) ? group.people[nameKey(name)] : null,
  );
}

/** Sends a game of History to a group that does not have it from this device yet. */
export async function enterInGroup(
  { transaction }: Changing,
  { id, change, record }: Pick<Finish, "id" | "change" | "record">,
  { seating, finishedAt }: Played,
  group: ForGroup,
): Promise<void> {
  const links = (await transaction.objectStore("links").get(id)) ?? [];
  if (links.some((link) => link.group === group.id)) return;
  const [people, playedAt] = [peopleIn(group, record), new Date(finishedAt).toISOString()];
  const { heat } = group;
  const stayed = people.slice(0, record.players.length);
  const left = Object.values(group.people).filter((person) => !stayed.includes(person));
  const game = {
    change,
    id,
    playedAt,
    record,
    people,
    heat,
    ...(heat && left.length > 0 && { left }),
  };
  await enqueue(transaction, group.id, { type: "entered", ...game }, seating);
  const link = withPeople({ group: group.id, version: change, people: {} }, seating, people);
  await transaction.objectStore("links").put([...links, link], id);
}

/** Sends a change to a game of History to each group that has the game. */
export async function correctInGroups(
  { ledger, transaction }: Changing,
  { id, change, record, playedAt, group }: Finish,
  { seating }: Played,
  isOver = true,
): Promise<void> {
  const links: Link[] = [];
  for (const old of (await transaction.objectStore("links").get(id)) ?? []) {
    // A correction may have brought in a latecomer, or name someone whom another was merged into.
    const named = isOver && old.group === group?.id ? peopleIn(group, record) : [];
    const linked = Object.keys(old.people).map(Number);
    const inGroup = seating.map((own, index) => {
      const alias = own && linked.find((other) => isSamePerson(ledger, other, own));
      return alias ? old.people[alias] : named[index];
    });
    const link = withPeople({ ...old, version: change }, seating, inGroup);
    const people = seating.map((own) => (own && link.people[own]) ?? null);
    const to = { change, result: id, seen: old.version };
    const sent: ResultChange = isOver
      ? { type: "corrected", ...to, playedAt, record, people }
      : { type: "withdrawn", ...to };
    await enqueue(transaction, link.group, sent, seating);
    links.push(link);
  }
  if (links.length > 0) await transaction.objectStore("links").put(links, id);
}

export async function finishGame(history: Changing, finish: Finish): Promise<void> {
  const isOver = assertOk(replayRecord(finish.record)).outcome !== null;
  const game = keep(history, finish, isOver);
  if (!game) return;
  await correctInGroups(history, finish, game, isOver);
  if (finish.group && isOver) await enterInGroup(history, finish, game, finish.group);
}
