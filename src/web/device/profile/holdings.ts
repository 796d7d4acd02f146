// Keeps this device's seats and groups in step with its profile. What the profile has once had is marked
// as kept. It is dropped only on the profile's word: a server may have been put back to a backup.
import {
  type Holdings,
  type KeptGroup,
  PROFILE_LIMITS,
  type ProfileView,
} from "../../../profile/api.js";
import { isRefusal, request } from "../group/client.js";
import { Copies } from "../group/copies.js";
import { forgottenGroups, type Membership, memberships } from "../group/memberships.js";
import { connect } from "../ledger/stored-history.js";
import { hasSat, newVisit, visits } from "../online/visits.js";
import type { Stored } from "../storage/stored.js";

/** Spares the other tabs, and the screen, a change that changes nothing. */
function revise<T>(list: Stored<readonly T[]>, change: (all: readonly T[]) => T[]): void {
  list.update((all) => {
    const after = change(all);
    return JSON.stringify(after) === JSON.stringify(all) ? all : after;
  });
}

export function isUnsent({ key, person, kept }: Membership): boolean {
  return key !== kept?.key || person !== kept.person;
}

/** As much of what the profile lacks as one request takes, or null for nothing. */
export function unsentHoldings(): Required<Holdings> | null {
  const seats = visits.peek().flatMap((visit) => {
    const { code, token, isGone } = visit;
    return token && hasSat(visit) && !isGone ? [{ code, token }] : [];
  });
  const groups = memberships
    .peek()
    .filter(isUnsent)
    .map(({ key, person, kept }) => ({ key, person: kept ? person : (person ?? undefined) }));
  return seats.length + groups.length > 0
    ? { seats: seats.slice(0, PROFILE_LIMITS.seats), groups }
    : null;
}

/** A key that the profile never had stays. */
function dropGroups(ids: readonly string[]): void {
  const isDropped = ({ id, key, kept }: Membership): boolean =>
    kept?.key === key && ids.includes(id);
  for (const { id } of memberships.peek().filter(isDropped)) void new Copies(connect).drop(id);
  revise(memberships, (all) => all.filter((one) => !isDropped(one)));
}

/** For a device that is signed out. Tells whether it had anything to lose. */
export function dropKept(): boolean {
  const count = (): number => visits.peek().length + memberships.peek().length;
  const before = count();
  dropGroups(memberships.peek().map(({ id }) => id));
  revise(visits, (all) => all.filter(({ isKept }) => !isKept));
  revise(forgottenGroups, () => []);
  return count() < before;
}

/** For a device that has lost its cookie, or whose key is unknown: what it still holds is its own again. */
export function disown(): void {
  revise(memberships, (all) => all.map((one) => ({ ...one, kept: undefined })));
  revise(visits, (all) => all.map((one) => ({ ...one, isKept: undefined })));
}

/** Takes the profile's tables, and lets go of the tokens that it has just been sent. */
export function takeSeats({ seats }: ProfileView, sent?: Holdings): void {
  const codes = seats.map(({ code }) => code);
  revise(visits, (all) => [
    ...all.map((visit) => {
      if (!codes.includes(visit.code)) return visit;
      const isSent = sent?.seats?.some(({ token }) => token === visit.token);
      const isGone = visit.isKept && visit.isGone;
      return { ...visit, token: isSent ? undefined : visit.token, isGone, isKept: true };
    }),
    ...codes
      .filter((code) => !all.some((visit) => visit.code === code))
      .map((code) => ({ ...newVisit(code), isKept: true })),
  ]);
}

const deadKeys = new Set<string>();

/** A profile has only a group's key, so the group itself tells its name. */
async function open({ key, role, person }: KeptGroup): Promise<Membership[]> {
  const view = await request(key, "GET api/group", { query: {} }).catch((error) => {
    if (isRefusal(error, "wrong-key")) deadKeys.add(key);
  });
  if (!view) return [];
  const { id, name, isClass, people } = view;
  const roster = people
    .filter(({ removed, mergedInto }) => !removed && mergedInto === undefined)
    .map(({ id, name }) => ({ id, name }));
  return [{ id, name, isClass, key, role, person, roster, kept: { key, person } }];
}

/** Takes the profile's groups. A change that was made here, and is not in `sent`, stays. */
export async function takeGroups(
  { groups, forgotten }: ProfileView,
  sent?: Holdings,
): Promise<void> {
  dropGroups(forgotten);
  revise(memberships, (all) =>
    all.map((own) => {
      const group = groups.find(({ id }) => id === own.id);
      const isSent = sent?.groups?.some(
        ({ key, person }) => key === own.key && (person ?? null) === own.person,
      );
      // What the profile has lost is offered again, and the server keeps the key that opens more.
      const isLesser = own.role === "organiser" && group?.role === "member";
      if (!group || (isLesser && !isSent)) return { ...own, kept: undefined };
      if (isUnsent(own) && !isSent) return own;
      return { ...own, ...group, kept: { key: group.key, person: group.person } };
    }),
  );
  const isNew = ({ id, key }: KeptGroup): boolean =>
    !deadKeys.has(key) &&
    !forgottenGroups.peek().includes(id) &&
    !memberships.peek().some((own) => own.id === id);
  const opened = (await Promise.all(groups.filter(isNew).map(open))).flat();
  revise(memberships, (all) => [...all, ...opened.filter(isNew)]);
}
