// Plain memoised recursion over the rules engine. It shares no code with the solver, which the tests
// check against it and the benchmarks time beside it.

import { ALL_ROLLS } from "../src/rules/box/dice.js";
import { allowedDice, legalSets } from "../src/rules/box/moves.js";
import { scoreOf } from "../src/rules/box/scoring.js";
import { NO_TILES, setOf, without } from "../src/rules/box/tiles.js";
import { endTurn } from "../src/rules/match.js";
import type { Game } from "../src/rules/state.js";

/**
 * Best play's mean of `ending`, from a board. Entry `own` of it is maximised, and ties go to the
 * highest last entry.
 */
export function plainTurn(rules: TurnRules, ending: (open: TileSet) => number[], own = 0) {
  const known = new Map([[NO_TILES, ending(NO_TILES)]]);
  const differ = (a: number, b: number) =>
    Math.abs(a - b) > 1e-12 * Math.max(Math.abs(a), Math.abs(b));
  const better = (held: number[], other: number[]) => {
    const deciding = [own, held.length - 1].find((index) => differ(held[index], other[index]));
    return deciding !== undefined && other[deciding] > held[deciding] ? other : held;
  };
  const solve = (open: TileSet): number[] => {
    if (!known.has(open)) {
      const dead = ending(open);
      const means = allowedDice(rules, open).map((dice) => {
        const mean = dead.map(() => 0);
        for (const roll of ALL_ROLLS[dice]) {
          const options = legalSets(rules, open, roll).map((set) => solve(without(open, set)));
          const best = options.length > 0 ? options.reduce(better) : dead;
          for (const index of mean.keys()) mean[index] += best[index] / ALL_ROLLS[dice].length;
        }
        return mean;
      });
      known.set(open, means.reduceRight(better));
    }
    return known.get(open) as number[];
  };
  return solve;
}

/** A pot's round in fractions of chips, from the position before its last turn. */
function chipsOfRound({ rules, pot, roundScores, seat }: Game, score: number): number[] {
  const scores = roundScores.with(seat, score).map((each) => each ?? Infinity);
  const stake = rules.stake * (score === 0 ? 2 : 1);
  const takers = scores.filter((each) => each === Math.min(...scores)).length;
  const share = (pot + stake * scores.length) / takers;
  return scores.map((each) => (each === Math.min(...scores) ? share : 0) - stake);
}

/** Every seat's win share, or chips, before a roll. Cycles are settled by solving `passes` times. */
export function plainMatch(start: Game, passes = 1): number[] {
  const { format, starter, scoring } = start.rules;
  let [known, earlier] = [new Map<string, number[]>(), new Map<string, number[]>()];
  const after = (game: Game, open: TileSet): number[] => {
    const next = endTurn(game, open, null);
    if (format === "pot" && (next.outcome || next.round > game.round)) {
      return chipsOfRound(game, scoreOf(scoring, open));
    }
    const winners = next.outcome?.winners;
    if (!winners) return solve(next);
    return game.totals.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  };
  const solve = (game: Game): number[] => {
    const cycle = starter === "rotating" ? game.totals.length : 1;
    const round = format === "rounds" ? game.round : game.round % cycle;
    const key = [round, game.seat, game.totals, game.out].join(" ");
    if (!known.has(key)) {
      known.set(key, earlier.get(key) ?? game.totals.map(() => 0.5));
      const ending = (open: TileSet) => [...after(game, open), -scoreOf(scoring, open)];
      known.set(key, plainTurn(game.rules, ending, game.seat)(setOf(game.open)).slice(0, -1));
    }
    return known.get(key) as number[];
  };
  for (let pass = 1; pass < passes; pass++) {
    solve(start);
    [known, earlier] = [new Map(), known];
  }
  return solve(start);
}
