import { expect, test, vi } from "vitest";
import { memberships } from "../group/memberships.js";
import { beginVisit, updateVisit, visits } from "../online/visits.js";
import { takeGroups, takeSeats, unsentHoldings } from "./holdings.js";

vi.mock("../group/client.js", () => ({}));
vi.mock("../group/copies.js");
vi.mock("../ledger/stored-history.js", () => ({ connect: null }));
vi.mock("../storage/stored.js", () => ({
  stored(_name, _schema, initial) {
    const held = { value: initial(), peek: () => held.value };
    return Object.assign(held, { update: (change) => (held.value = change(held.value)) });
  },
}));

const organiser = { id: "pub", key: "organiser's", role: "organiser", person: 1 };
const member = { ...organiser, key: "member's", role: "member" };

async function keysAfter(view: object, sent?: object) {
  memberships.update(() => [{ ...organiser, kept: { key: organiser.key, person: 1 } }]);
  await takeGroups({ groups: [], forgotten: [], ...view }, sent);
  return memberships.peek().map(({ key }) => key);
}

test.each([
  ["the group", []],
  ["the organiser's key", [member]],
])("a profile that has lost %s is offered it again", async (_lost, groups) => {
  expect(await keysAfter({ groups })).toEqual([organiser.key]);
  expect(unsentHoldings().groups).toEqual([{ key: organiser.key, person: 1 }]);
});

test("a forgotten group goes, and a key that the server passed over gives way", async () => {
  expect(await keysAfter({ forgotten: ["pub"] })).toEqual([]);
  expect(await keysAfter({ groups: [member] }, { groups: [organiser] })).toEqual([member.key]);
});

test("no table with a seat is dropped, however many come after it", () => {
  const codes = (kind: string) => Array.from({ length: 250 }, (_, index) => kind + index);
  const view = { seats: codes("kept").map((code) => ({ code })) };
  takeSeats(view);
  for (const code of codes("own"))
    updateVisit(beginVisit(code), (it) => ({ ...it, company: ["Ada"] }));
  const seated = visits.peek();
  expect(seated).toHaveLength(500);
  for (const code of codes("watched")) beginVisit(code);
  takeSeats(view);
  expect(visits.peek().slice(50)).toEqual(seated);
  expect(unsentHoldings().seats).toHaveLength(200);
});
