import { beforeEach, expect, test, vi } from "vitest";
import { DEFAULT_RULES } from "../../../rules/settings.js";
import { finish } from "../ledger/unsaved.js";
import { ownPerson } from "../players/own-person.js";
import { catchUpOn } from "./missed.js";
import { takeNotes } from "./take-notes.js";
import { beginVisit, updateVisit, visits } from "./visits.js";

vi.mock("./offered.js", () => ({ tablesOffered: true }));
vi.mock("../ledger/unsaved.js");
vi.mock("../storage/stored.js", () => ({
  stored(_name, _schema, initial) {
    const held = { value: initial(), peek: () => held.value };
    return Object.assign(held, { update: (change) => (held.value = change(held.value)) });
  },
}));

const seats = [
  { id: 1, name: "Ben", person: 4 },
  { id: 2, name: "ada" },
];

function matchOf(id: number) {
  const game = { rules: DEFAULT_RULES, outcome: {} };
  const dice = { seedCommitment: `c${id}`, commitments: [], contributions: [], seed: null };
  return { id, phase: "over", seats, game, actions: [], since: id, ...dice };
}

function serve(count: number) {
  const all = Array.from({ length: count }, (_, index) => matchOf(index + 1));
  vi.stubGlobal("fetch", async (address) => {
    const left = all.slice(Number(address.split("after=")[1]));
    const matches = left.slice(0, 20).map((match) => ({ match, seat: 1, endedAt: match.since }));
    return Response.json({ matches, hasMore: left.length > 20, call: null, company: ["ada"] });
  });
}

const seated = () => updateVisit(beginVisit("KFX3M7"), (visit) => ({ ...visit, company: ["ada"] }));
const finished = () => finish.mock.calls.map(([game]) => game);

beforeEach(() => {
  finish.mockClear();
  visits.update(() => []);
  ownPerson.update(() => ({ id: 3, name: "Ada" }));
});

test("a device catches up on more matches than one answer holds, each once", async () => {
  serve(45);
  const table = { members: seats, previous: null, match: matchOf(2) };
  const { visit } = takeNotes(seated(), table, 2);
  await Promise.all([catchUpOn(visit), catchUpOn(visit)]);
  expect(finished()).toHaveLength(45);
  expect(new Set(finished().map(({ id }) => id)).size).toBe(45);
});

test("the own seat is the device's person, even if they are renamed before it catches up", async () => {
  serve(1);
  const { visit } = takeNotes(seated(), { members: seats, previous: null, match: null }, 2);
  ownPerson.update(() => ({ id: 3, name: "Adele" }));
  await catchUpOn(visit);
  expect(finished()).toMatchObject([{ people: [null, 3], ownSeat: 1 }]);
  expect(finished()[0].record.players).toEqual([{ name: "Ben" }, { name: "ada" }]);
});

test("a seat under another name is somebody else's", async () => {
  serve(1);
  ownPerson.update(() => ({ id: 3, name: "Cy" }));
  await catchUpOn(seated());
  expect(finished()).toMatchObject([{ people: [null, null], ownSeat: 1 }]);
});
