import { expect, test } from "vitest";
import { newRecord } from "../../../../record/record.js";
import { PRESETS } from "../../../../rules/presets.js";
import { addNewGames } from "./new-games.js";

const game = (tile, changes = {}) => ({
  version: 1,
  id: "a",
  finishedAt: 5,
  record: { ...newRecord(PRESETS.classic, [{ name: "Ada" }]), actions: [{ open: [tile] }] },
  ...changes,
});

async function importOver(held, ...games) {
  const store = new Map([[held.id, held]]);
  const changes = { get: async (id) => store.get(id), put: (id, value) => store.set(id, value) };
  return { ...(await addNewGames(changes, games)), games: [...store.values()] };
}

test.each([
  ["a score", game(1, { changedAt: 5 }), game(2, { changedAt: 9 })],
  ["a date", game(1, { changedAt: 5 }), game(1, { changedAt: 9, finishedAt: 2 })],
  ["a game of the first release", game(1), game(2, { changedAt: 9 })],
])("the correction of %s stands, whichever version comes first", async (_, earlier, later) => {
  expect(await importOver(earlier, later, earlier)).toEqual({
    added: 0,
    corrected: 1,
    games: [later],
  });
  expect(await importOver(later, earlier)).toEqual({ added: 0, corrected: 0, games: [later] });
});

test("another game of the same id goes beside the holder", async () => {
  expect(await importOver(game(1), game(2))).toMatchObject({
    added: 1,
    games: [game(1), { record: game(2).record }],
  });
});
