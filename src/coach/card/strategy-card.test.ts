import { expect, test } from "vitest";
import { ALL_ROLLS } from "../../rules/box/dice.js";
import { setOf, sumOf, tilesOf } from "../../rules/box/tiles.js";
import { applyAction, legalDice, legalMoves, startGame } from "../../rules/game.js";
import { DEFAULT_RULES, RULE_CHOICES } from "../../rules/settings.js";
import { unwrap } from "../../text/problems.js";
import { describeCost, describeException } from "../../text/strategy-card.js";
import { strategyCard } from "./strategy-card.js";

const cardFor = (changes, goal = "score") => strategyCard({ ...DEFAULT_RULES, ...changes }, goal);

function readDice({ dice }, game) {
  if (legalDice(game).length === 1) return legalDice(game)[0];
  const [usual, opposite] = sumOf(game.open) <= dice.upTo ? [1, 2] : [2, 1];
  return dice.exceptions.includes(setOf(game.open)) ? opposite : usual;
}

function readMove({ rows }, game) {
  const byFaces = rows.some(({ roll }) => roll.length === 2);
  const name = String(byFaces ? game.roll.toSorted() : sumOf(game.roll));
  const row = rows.find(({ roll }) => roll.join() === name);
  if (!row) {
    expect(legalMoves(game)).toHaveLength(1);
    return legalMoves(game)[0];
  }
  const isOpen = (tile) => game.open.includes(tile);
  const note = row.exception;
  const applies = note && tilesOf(note.open).every(isOpen) && !tilesOf(note.shut).some(isOpen);
  const moves = applies ? [note.move, ...row.order] : row.order;
  const highest = row.rest && legalMoves(game)[0];
  return moves.map(tilesOf).find((tiles) => tiles.every(isOpen)) ?? highest;
}

/** The mean of `worth` over every turn that the engine can play by the card's instructions. */
function meanByCard(card, worth) {
  const known = new Map();
  const after = (game, action) => meanFrom(unwrap(applyAction(game, action)));
  function meanFrom(game) {
    if (game.endedTurn) return worth(game.endedTurn.score);
    if (game.roll) return after(game, { shut: readMove(card, game) });
    const board = setOf(game.open);
    if (!known.has(board)) {
      const rolls = ALL_ROLLS[readDice(card, game)];
      known.set(board, sumOf(rolls.map((roll) => after(game, { roll }))) / rolls.length);
    }
    return known.get(board);
  }
  return meanFrom(startGame(card.rules, 1));
}

test.each([
  ...RULE_CHOICES.shut.map((shut) => [{ shut }, "score"]),
  [{ oneDieWhen: "low-total" }, "shut"],
  [{ oneDie: "automatic", scoring: "count", tiles: 7 }, "score"],
  [{ oneDie: "never", shut: "one", tiles: 6 }, "shut"],
  [{ operations: ["add", "multiply"] }, "score"],
  [{ scoring: "digits", tiles: 8 }, "score"],
])("the card for %o, goal %s, costs what it says, and little", (changes, goal) => {
  const card = cardFor(changes, goal);
  const score = meanByCard(card, (score) => score);
  const shut = meanByCard(card, (score) => Number(score === 0));
  expect(card.own.expectedScore).toBeCloseTo(score, 8);
  expect(card.own.shutChance).toBeCloseTo(shut, 12);
  const { expectedScore, shutChance, value } = card.best;
  expect(card.cost).toBeCloseTo(goal === "score" ? score - expectedScore : shutChance - shut, 8);
  expect(card.cost).toBeGreaterThanOrEqual(0);
  expect(card.cost).toBeLessThan((changes.operations ? 0.1 : 0.05) * Math.abs(value));
});

test("the classic card is within a tenth of a point of best play", () => {
  const card = cardFor({});
  expect(card.best.expectedScore).toBeCloseTo(11.0092085932, 9);
  expect(describeCost(card)).toMatch(/^Following this card costs 0\.0\d\d points a turn/);
});

test("where one die never helps, the card says so with no exception", () => {
  expect(cardFor({ shut: "one", tiles: 6 }).dice).toEqual({ upTo: 0, exceptions: [] });
});

test("only a card that loses nothing says so", () => {
  const card = cardFor({ tiles: 6 }, "shut");
  expect(describeCost({ ...card, cost: 0 })).toContain("costs nothing");
  expect(describeCost({ ...card, cost: 1.23e-7 })).toContain("0.00012 shut boxes in 1,000 turns");
});

test("a note names the tiles that it depends on", () => {
  const note = (open, shut) =>
    describeException({ open: setOf(open), shut: setOf(shut) }, "1+2").join("");
  expect(note([], [6, 8])).toBe("If 6 and 8 are shut, try 1+2 first.");
  expect(note([5], [4])).toBe("If 5 is open and 4 is shut, try 1+2 first.");
  expect(note([5, 7], [])).toBe("If 5 and 7 are open, try 1+2 first.");
});
