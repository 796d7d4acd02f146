// What a group adds to its ledger's changes: limits, one seat for each person, one daily try, and heats.
import { apply, settle } from "../ledger/apply.js";
import type { ChangeType } from "../ledger/changes.js";
import {
  type GameResult,
  gameOf,
  lastChange,
  type PersonId,
  type Seating,
} from "../ledger/ledger.js";
import { bearerOf, holderOf, isSamePerson, personOf, rosterOf, shownAs } from "../ledger/people.js";
import { legal, refuse, type Verdict } from "../ledger/refusals.js";
import { knownResult, resultOf } from "../ledger/results.js";
import { originOf } from "../ledger/summary.js";
import { formerPlayerName } from "../record/default-names.js";
import { parseNewName } from "../rules/players.js";
import { fail, ok } from "../rules/result.js";
import {
  canRejoin,
  checkChangedHeat,
  checkHeat,
  hasTwin,
  noteHeat,
  withoutRemoval,
} from "./evening.js";
import type { Asked, GroupChange } from "./events.js";
import { GROUP_LIMITS } from "./limits.js";
import { type Effect, type Group, NEW, type Source } from "./state.js";

/** The result that has this id, or is this very match, or this person's try of this day. */
export function enteredAs(group: Group, change: Asked<"entered">): GameResult | undefined {
  const { record, people } = change;
  const known = knownResult(group, change);
  const { daily } = originOf(record);
  const player = daily && (people?.[0] ?? bearerOf(group, record.players[0].name));
  if (known || !player || !group.people.has(player)) return known;
  return group.dailyTriesByDay.get(daily)?.find((result) => {
    const [{ person }] = lastChange(result).game.seats;
    return person && isSamePerson(group, person, player);
  });
}

/** A heat that comes without ids may have been played by someone who has been removed since. */
export function withDrawn(group: Group, change: Asked<"entered">): Asked<"entered"> {
  const { evening } = group;
  if (!evening || change.heat?.evening !== evening.id) return change;
  const people = change.record.players.map(
    ({ name }, seat) =>
      change.people?.[seat] ??
      bearerOf(group, name) ??
      shownAs(group, name, evening.people) ??
      null,
  );
  return { ...change, people: [...people, ...(change.people?.slice(people.length) ?? [])] };
}

/** Whether this many more fit on the roster. */
function checkRoom(group: Group, more: number, limit: number): Verdict<Effect> {
  return more > 0 && rosterOf(group).length + more > limit
    ? refuse("too-many-people", { limit })
    : NEW;
}

/** Those who are new need room, and a name of their own. */
function checkNewcomers(
  group: Group,
  people: Seating,
  names: readonly string[],
  limit: number = GROUP_LIMITS.people,
): Verdict<Effect> {
  const isNew = (index: number): boolean => (people[index] ?? 0) > group.lastPerson;
  const last = people.reduce((most: number, id) => Math.max(most, id ?? 0), group.lastPerson);
  const room = checkRoom(group, last - group.lastPerson, limit);
  if (!room.ok) return room;
  if (last > GROUP_LIMITS.peopleEver) {
    return refuse("too-many-people", {
      limit: GROUP_LIMITS.peopleEver,
      detail: "with those removed or merged",
    });
  }
  const isTaken = names.some(
    (name, index) =>
      isNew(index) && name !== formerPlayerName(people[index] as PersonId) && holderOf(group, name),
  );
  return isTaken ? refuse("name-taken") : NEW;
}

/** The people in a game's seats as they are known now, and those who are new as they will be. */
function seatedIn(group: Group, people: Seating, seats: number): Seating {
  return people
    .slice(0, seats)
    .map((id) => (id && group.people.has(id) ? personOf(group, id).id : id));
}

function hasSomeoneTwice(seated: Seating): boolean {
  return seated.some((id, seat) => id && seated.indexOf(id) < seat);
}

/** A file's merges are checked all at once, at its end. Only the Undo of a batch can seat someone twice. */
export function checkMerges(group: Group): Verdict<Effect> {
  const twice = group.results.find(({ changes }) => {
    const { game, withdrawn, kind } = lastChange({ changes });
    if (withdrawn || (kind === "restored" && changes.at(-2)?.batch)) return false;
    return hasSomeoneTwice(seatedIn(group, game.seating, game.seats.length));
  });
  return twice ? refuse("played-together", { entry: lastChange(twice).game.position }) : NEW;
}

/** Each person needs a name that can be seen, and one seat only. */
function checkPlayers(
  group: Group,
  { summary: { seats }, people }: GroupChange<"entered" | "corrected">,
): Verdict<Seating> {
  const seated = seatedIn(group, people, seats.length);
  for (const [seat, { name, bot }] of seats.entries()) {
    if (bot) continue;
    const [parsed, player] = [parseNewName(name), seat + 1];
    if (!parsed.ok) return legal(fail({ ...parsed.error, player }));
    if (seated.indexOf(seated[seat]) < seat)
      return legal(fail({ code: "same-name", name, player }));
  }
  const names = seats.map(({ name }) => name);
  const room = checkNewcomers(group, people, names);
  return room.ok ? ok(seated) : room;
}

function checkEntered(
  group: Group,
  change: GroupChange<"entered">,
  source: Source,
): Verdict<Effect> {
  const limit = GROUP_LIMITS.results;
  if (group.results.length >= limit) return refuse("too-many-results", { limit });
  const [seated, { heat }] = [checkPlayers(group, change), change];
  if (!seated.ok) return seated;
  if (!heat) return NEW;
  const isUnderWay = heat.evening === group.evening?.id;
  // Laying out the tables for each line of a file is slow, and an earlier release took a late heat twice.
  if (source === "file" && !(isUnderWay && hasTwin(group, heat, seated.value))) return NEW;
  if (isUnderWay) return checkHeat(group, heat, seated.value, change.left);
  // A heat that arrives after its evening has ended counts as any other result, but not twice.
  return hasTwin(group, heat, seated.value) ? refuse("heat-taken") : NEW;
}

function checkRevised(
  group: Group,
  change: GroupChange<"corrected" | "withdrawn" | "restored">,
): Verdict<Effect> {
  const [result, limit] = [resultOf(group, change), GROUP_LIMITS.changesToAResult];
  if (result.changes.length >= limit) return refuse("too-many-changes", { limit });
  if (change.type === "withdrawn") return NEW;
  if (change.type === "corrected") {
    const seated = checkPlayers(group, change);
    return seated.ok ? checkChangedHeat(group, result, seated.value) : seated;
  }
  const { game, withdrawn } = result.changes[change.to];
  if (withdrawn) return NEW;
  const seated = seatedIn(group, game.seating, game.seats.length);
  if (hasSomeoneTwice(seated)) return refuse("played-together");
  return checkChangedHeat(group, result, seated);
}

/** Those whom a person cannot be merged with: they were at one table, or are both in the heats. */
export function rivalsOf(
  group: Group,
  id: PersonId,
  results: GameResult[] = group.results,
): PersonId[] {
  const [own, met] = [personOf(group, id).id, new Set<PersonId>()];
  const now: PersonId[] = [];
  for (const each of group.people.keys()) now[each] = personOf(group, each).id;
  const isOwn = ({ person }: { person: PersonId | null }): boolean => now[person ?? 0] === own;
  function meet(seats: readonly { person: PersonId | null }[] = []): void {
    if (seats.some(isOwn)) for (const { person } of seats) if (person) met.add(now[person]);
  }
  meet(group.evening?.people.map((person) => ({ person })));
  for (const result of results) meet(gameOf(result)?.seats);
  return [...met].filter((person) => person !== own);
}

function check(group: Group, change: GroupChange, source: Source): Verdict<Effect> {
  switch (change.type) {
    case "joined": {
      const isPupil = group.isClass && change.role !== "organiser" && source === "request";
      const limit = isPupil ? GROUP_LIMITS.joinedByPupils : GROUP_LIMITS.people;
      return checkNewcomers(group, change.people, change.names, limit);
    }
    case "readmitted":
      return checkRoom(group, 1, GROUP_LIMITS.people);
    case "merged": {
      const rivals = rivalsOf(group, change.person, source === "file" ? [] : group.results);
      return rivals.includes(change.into) ? refuse("played-together") : NEW;
    }
    case "entered":
      return checkEntered(group, change, source);
    case "corrected":
    case "withdrawn":
    case "restored":
      return checkRevised(group, change);
    default:
      return NEW;
  }
}

/** What to store for a change, or why the group refuses it. Null if it has been made already. */
export function settleInGroup(
  group: Group,
  asked: Asked<ChangeType>,
  source: Source,
): Verdict<GroupChange | null> {
  let change = asked;
  if (change.type === "entered") {
    if (group.isClass) return refuse("not-in-class");
    if (enteredAs(group, change)) return ok(null);
    change = withDrawn(group, change);
  } else if (change.type === "readmitted" && source === "request") {
    change = { ...change, rejoins: canRejoin(group, change.person) || undefined };
  }
  const settled = settle(group, change) as Verdict<GroupChange | null>;
  const allowed = settled.ok && settled.value && check(group, settled.value, source);
  return allowed && !allowed.ok ? allowed : settled;
}

/** Those whom an import brought, unless they have been drawn for the heats or begun a challenge since. */
export function onlyImported(
  { joinedByBatch, evening, challenges }: Group,
  batch: string,
): PersonId[] {
  return (joinedByBatch.get(batch) ?? []).filter(
    (id) => !evening?.people.includes(id) && !challenges.some(({ tries }) => tries.has(id)),
  );
}

export function applyInGroup(group: Group, position: number, change: GroupChange): void {
  const { evening } = group;
  const isLeaving =
    change.type === "removed" ||
    (change.type === "erased" && !personOf(group, change.person).removed);
  apply(group, position, change);
  if (isLeaving) evening?.left.push(change.person);
  if (change.type === "readmitted" && change.rejoins && evening) {
    evening.left = withoutRemoval(evening, change.person);
  }
  if (change.type === "joined" && change.batch && change.role === "organiser") {
    const { batch, people } = change;
    group.joinedByBatch.set(batch, [...(group.joinedByBatch.get(batch) ?? []), ...people]);
  }
  if (change.type === "undone") group.joinedByBatch.delete(change.batch);
  if (change.type !== "entered") return;
  const [result, { daily }] = [resultOf(group, { result: change.id }), change.summary];
  if (daily)
    group.dailyTriesByDay.set(daily, [...(group.dailyTriesByDay.get(daily) ?? []), result]);
  if (change.heat) noteHeat(group, change.heat, result, change.left);
}
