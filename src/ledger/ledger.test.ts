import { expect, test } from "vitest";
import { realBoxGame } from "../../test-support/group-client.js";
import { apply, settle } from "./apply.js";
import { emptyLedger, gameOf, undoTarget } from "./ledger.js";
import { rosterOf } from "./people.js";
import { peopleView, seatViews } from "./views.js";

const AT = "2026-03-08T19:30:00.000Z";

/** Ann and Bob, with one game, "g". `make` gives "new", "none" or the code of the refusal. */
function smallLedger() {
  const ledger = emptyLedger();
  function make(type, fields) {
    const settled = settle(ledger, { type, at: AT, ...fields });
    if (!settled.ok) return settled.error.code;
    if (settled.value) apply(ledger, ledger.revision + 1, settled.value);
    return settled.value ? "new" : "none";
  }
  const enter = (id, tiles, more = {}) =>
    make("entered", { id, playedAt: AT, record: realBoxGame(tiles), ...more });
  const correct = (seen, tiles, more = {}) =>
    make("corrected", { result: "g", seen, record: realBoxGame(tiles), ...more });
  const scores = (isOrganiser = true) =>
    ledger.results
      .flatMap((result) => gameOf(result) ?? [])
      .map((game) => seatViews({ ledger, isOrganiser }, game))
      .map((seats) => seats.map(({ name, total }) => `${name} ${total}`).join(", "));
  enter("g", { Ann: 1, Bob: 2 });
  return { ledger, make, enter, correct, scores };
}

test("a change that comes twice counts once, and one made on an old version is refused", () => {
  const { enter, correct, scores } = smallLedger();
  expect(enter("g", { Ann: 1, Bob: 2 })).toBe("none");
  expect(correct("g", { Ann: 3, Bob: 2 }, { change: "first" })).toBe("new");
  expect(correct("g", { Ann: 3, Bob: 2 }, { change: "first" })).toBe("none");
  expect([correct("g", { Ann: 4, Bob: 2 }), correct(1, { Ann: 4, Bob: 2 })]).toEqual([
    "stale",
    "stale",
  ]);
  expect(scores()).toEqual(["Ann 3, Bob 2"]);
});

test("a late game goes by its ids, whoever bears its names by then", () => {
  const { ledger, make, enter, scores } = smallLedger();
  make("renamed", { person: 1, name: "Cat" });
  make("joined", { names: ["Ann"] });
  make("removed", { person: 2 });
  enter("late", { Ann: 5, Bob: 6 }, { people: [1, 2] });
  expect(scores()[1]).toBe("Cat 5, Bob 6");
  expect(rosterOf(ledger).map(({ name }) => name)).toEqual(["Cat", "Ann"]);
});

test("a merge can be undone", () => {
  const { make, enter, scores } = smallLedger();
  enter("other", { Annie: 4, Bob: 5 });
  make("merged", { person: 3, into: 1 });
  expect(scores()[1]).toBe("Ann 4, Bob 5");
  make("readmitted", { person: 3 });
  expect(scores()[1]).toBe("Annie 4, Bob 5");
});

test("only the organiser sees a removed person's name, and nobody an erased one's", () => {
  const { ledger, make, scores } = smallLedger();
  make("removed", { person: 2 });
  expect([scores(true), scores(false)]).toEqual([["Ann 1, Bob 2"], ["Ann 1, Former player 2 2"]]);
  make("erased", { person: 2 });
  expect(JSON.stringify(peopleView({ ledger, isOrganiser: true }))).not.toContain("Bob");
  expect(make("readmitted", { person: 2 })).toBe("not-found");
});

test("each Undo goes one version further back", () => {
  const { ledger, make, correct, scores } = smallLedger();
  const [{ changes }] = ledger.results;
  correct(1, { Ann: 3, Bob: 2 });
  make("withdrawn", { result: "g", seen: 2 });
  const undone = [0, 1].map(() => {
    make("restored", { result: "g", seen: changes.length, to: undoTarget(changes) });
    return scores();
  });
  expect(undone).toEqual([["Ann 3, Bob 2"], ["Ann 1, Bob 2"]]);
  expect(undoTarget(changes)).toBeNull();
});

test("undoing a batch leaves what has been changed since", () => {
  const { make, enter, correct, scores } = smallLedger();
  const batch = "import";
  correct(1, { Ann: 3, Bob: 2 }, { batch });
  enter("taken out", { Ann: 4, Bob: 5 }, { batch });
  enter("kept", { Ann: 6, Bob: 7 }, { batch });
  correct(1, { Ann: 8, Bob: 7 }, { result: "kept" });
  make("undone", { batch });
  expect(scores()).toEqual(["Ann 1, Bob 2", "Ann 8, Bob 7"]);
});
