import fc from "fast-check";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { newRecord } from "../src/record/record.js";
import { rollDice } from "../src/rules/box/dice.js";
import { OPERATIONS } from "../src/rules/box/operations.js";
import { applyAction, legalDice, legalMoves, startGame } from "../src/rules/game.js";
import { parseRules } from "../src/rules/parse-rules.js";
import { RULE_CHOICES } from "../src/rules/settings.js";
import { unwrap } from "../src/text/problems.js";

/** Any legal rules, with matches kept short. */
export const anyRules = fc
  .record(
    {
      tiles: fc.integer({ min: 6, max: 12 }),
      ...Object.fromEntries(
        Object.entries(RULE_CHOICES).map(([rule, choices]) => [rule, fc.constantFrom(...choices)]),
      ),
      operations: fc.oneof(fc.constant(["add"]), fc.subarray([...OPERATIONS], { minLength: 1 })),
      shutWins: fc.boolean(),
      rounds: fc.integer({ min: 1, max: 5 }),
      target: fc.integer({ min: 1, max: 80 }),
      stake: fc.integer({ min: 1, max: 100 }),
    },
    { noNullPrototype: true },
  )
  .chain((rules) =>
    fc
      .constantFrom({}, {}, {}, { start: [2, 3, 4, 6] }, { rows: 2, tiles: 6, operations: ["add"] })
      .map((box) => parseRules({ ...rules, ...box })),
  )
  .filter(({ ok }) => ok)
  .map(({ value }) => value);

/** A whole match of random legal play, through the real engine. */
export function randomMatch(rules, players, seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const pick = (items) => items[uniformInt(generator, 0, items.length - 1)];
  const actions = [];
  let game = startGame(rules, players);
  while (!game.outcome) {
    if (actions.length > 100_000) throw new Error("the match does not end");
    const action = game.roll
      ? { shut: pick(legalMoves(game)) }
      : { roll: rollDice(pick(legalDice(game)), () => generator.next() >>> 0) };
    actions.push(action);
    game = unwrap(applyAction(game, action));
  }
  const seats = Array.from({ length: players }, (_, seat) => ({ name: `Player ${seat + 1}` }));
  return { ...newRecord(rules, seats), actions };
}

/** A finished match under any rules, for up to `mostPlayers`. */
export function anyMatch(mostPlayers = 5) {
  return fc
    .tuple(anyRules, fc.integer({ min: 1, max: mostPlayers }), fc.integer())
    .map(([rules, players, seed]) =>
      randomMatch(rules, Math.max(players, rules.format === "pot" ? 2 : 1), seed),
    );
}

/** The same on one row, where any set of tiles is a board. */
export const anyRowRules = anyRules.filter(({ rows, start }) => rows === 1 && !start);
