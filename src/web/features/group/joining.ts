import type { GroupView } from "../../../group/api.js";
import type { PersonId } from "../../../ledger/ledger.js";
import type { PersonView } from "../../../ledger/views.js";
import { isRefusal, request } from "../../device/group/client.js";
import { Copies } from "../../device/group/copies.js";
import {
  forgottenGroups,
  loan,
  type Membership,
  membershipOf,
  memberships,
} from "../../device/group/memberships.js";
import { connect } from "../../device/ledger/device.js";
import { isUnsent } from "../../device/profile/holdings.js";
import { syncProfile } from "../../device/profile/profile.js";

export const copies: Copies = new Copies(connect);

/** The key at the start of an address. Phones and chats may have changed its letter case. */
export function keyIn(address: string): string {
  return /^[\da-f]{32}/i.exec(address)?.[0].toLowerCase() ?? "unknown";
}

export function rosterOf({ people }: GroupView): PersonView[] {
  return people.filter(({ removed, mergedInto }) => !removed && mergedInto === undefined);
}

/** Who someone is now: another after a merge, and nobody after a removal. */
export function personNow(view: GroupView, id: PersonId | null): PersonView | null {
  const person = view.people.find((other) => other.id === id);
  if (person?.mergedInto !== undefined) return personNow(view, person.mergedInto);
  return person && !person.removed ? person : null;
}

/** Those whose name no newcomer can have. One that was merged away still means the person whom it went to. */
export function nameHolders(view: GroupView): PersonView[] {
  return view.people.filter(({ id }) => personNow(view, id));
}

/** Saves a change to a membership, which becomes the device's latest. */
export function updateMembership(
  id: string,
  changes: (latest: Membership) => Partial<Membership>,
): void {
  memberships.update((all) => {
    const before = all.find((other) => other.id === id);
    if (!before) return all;
    const after = [{ ...before, ...changes(before) }, ...all.filter((other) => other !== before)];
    return JSON.stringify(after) === JSON.stringify(all) ? all : after;
  });
  if (memberships.peek().some((one) => one.id === id && isUnsent(one))) void syncProfile();
}

/** Says who is at this device. */
export function pickPerson(id: string, person: PersonId | null): void {
  if (loan.peek()) loan.update((lent) => lent && { ...lent, person });
  else updateMembership(id, () => ({ person }));
}

export function forgetGroup(id: string): void {
  memberships.update((all) => all.filter((other) => other.id !== id));
  forgottenGroups.update((all) => [...all, id]);
  void copies.drop(id);
  void syncProfile();
}

/** A key that no longer opens its group leaves nothing of the group to look at. */
export function forgetSeen(id: string): void {
  memberships.update((all) => all.map((one) => (one.id === id ? { ...one, roster: [] } : one)));
  void copies.drop(id);
}

function opensGroup(key: string): Promise<boolean> {
  return request(key, "GET api/group", { query: {} }).then(
    () => true,
    (error) => !isRefusal(error, "wrong-key"),
  );
}

/** Keeps a link's key on this device, and gives the address that it leads to. */
export async function join(key: string): Promise<string> {
  const { id, name, isClass, role } = (await request(key, "GET api/group", {
    query: {},
  })) as GroupView;
  if (role === "watch") return `watch/${key}`;
  const known = membershipOf(id);
  // An organiser who tries the members’ link stays the organiser.
  if (role === "organiser" || known?.role !== "organiser" || !(await opensGroup(known.key))) {
    const joined = {
      person: null,
      roster: [],
      ...known,
      id,
      name,
      isClass,
      key,
      role,
      kept: undefined,
    };
    memberships.update((all) => [joined, ...all.filter((other) => other.id !== id)]);
    void syncProfile();
  }
  return `group/${id}`;
}
