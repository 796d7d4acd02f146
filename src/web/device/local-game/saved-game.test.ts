import { expect, test, vi } from "vitest";
import { newRecord } from "../../../record/record.js";
import { DEFAULT_RULES } from "../../../rules/settings.js";
import { act, earlierWins, replaceGame, rewind, savedGame } from "./saved-game.js";

vi.mock("../ledger/unsaved.js", () => ({ finish: () => {} }));
vi.mock("../storage/stored.js", () => ({
  stored(_name, _schema, first) {
    let value = first();
    return { peek: () => value, update: (change) => (value = change(value)) };
  },
}));

function seat(...names: string[]) {
  replaceGame(
    newRecord(
      DEFAULT_RULES,
      names.map((name) => ({ name })),
    ),
    "real-box",
  );
  return earlierWins(savedGame.peek());
}

function score(...scores: number[]) {
  for (const score of scores) act({ score });
}

test("the tally follows people, counts no win that was undone, and ends with its company", () => {
  seat("Mia", "Ben");
  score(3, 9);
  rewind(1);
  score(2);
  expect(seat("Ben", "Cy", "Mia")).toEqual([1, 0, 0]);
  score(9, 4, 4);
  expect(seat("Cy", "Mia")).toEqual([1, 1]);
  expect(seat("Mia", "Cy", "ben")).toEqual([1, 1, 1]);
  expect(seat("Mia", "Zoë")).toEqual([0, 0]);
});
