import { parse } from "@formatjs/icu-messageformat-parser";
import { expect, test } from "vitest";
import { translationFaults, unusedFaults } from "../../scripts/messages/faults.js";

const catalogueOf = (messages) =>
  new Map(Object.entries(messages).map(([id, text]) => [id, parse(text)]));
const ENGLISH = catalogueOf({
  "a.games": "{count, plural, one {# game} other {# games}} for <b>{name}</b>",
  "a.turn": "{you, select, true {Your turn} other {Their turn}}",
});

test.each([
  [{ "a.games": undefined }, "a.games is missing"],
  [{ "a.more": "Mehr" }, "a.more is not in the English"],
  [{ "a.games": "{count} für <b>{who}</b>" }, "but the English has"],
  [{ "a.games": "{count} für {name}" }, "but the English has"],
  [{ "a.games": "{count} für <b>{name, number}</b>" }, "counts {name}, which is text"],
  [{ "a.turn": "{you, select, wahr {Du} other {Sie}}" }, "selects on {you} being wahr"],
])("a translation with %j is at fault", (changes, fault) => {
  const sound = {
    "a.games": "<b>{name}</b>: {count, number}",
    "a.turn": "{you, select, other {Zug}}",
  };
  expect(translationFaults(catalogueOf(sound), ENGLISH)).toEqual([]);
  const changed = JSON.parse(JSON.stringify({ ...sound, ...changes }));
  expect(translationFaults(catalogueOf(changed), ENGLISH)).toEqual([
    expect.stringContaining(fault),
  ]);
});

test("a message that no code names is unused", () => {
  expect(unusedFaults(ENGLISH, 'say("a.turn"); say("a.game")')).toEqual(["a.games is not used"]);
});
