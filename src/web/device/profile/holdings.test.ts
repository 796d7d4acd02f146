import { expect, test, vi } from "vitest";
import { memberships } from "../group/memberships.js";
import { takeGroups, unsentHoldings } from "./holdings.js";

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
