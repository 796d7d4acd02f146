// Forecasts for the formats in which players race upward: to a number of wins, or of points.

import { sumOf } from "../../rules/box/tiles.js";
import { formatOf } from "../../rules/formats/index.js";
import type { Game } from "../../rules/state.js";
import { recent } from "../recent.js";
import type { Forecast, TypicalTurn } from "./forecast.js";
import { forecastRound, NEGLIGIBLE, product, runnersOf } from "./forecast.js";
import { lowestChances } from "./lowest.js";
import { chanceBelow } from "./spread.js";
import { stretches } from "./stretches.js";

/** A race in which nobody can earn anything is taken to be level after so many rounds. */
const LONGEST_RACE = 20_000;

const STEPS = 200;

const races = recent<{ byShut: number; byWins: number[] }>(64);

/**
 * Who first gets the wins that they need, if every round is anybody's and may end in a shut box.
 * With rounds coming at random times, each player's wins are independent, and can be integrated.
 */
function raceFor(
  needs: readonly number[],
  roundHazard: number,
): { byShut: number; byWins: number[] } {
  if (needs.includes(0)) return { byShut: 0, byWins: needs.map((need) => Number(need === 0)) };
  return races(`${needs} ${roundHazard}`, () => {
    const rate = (1 - roundHazard) / needs.length;
    const longest = (2 * Math.min(...needs) + 12) / rate;
    const step = Math.min(longest, 16 / roundHazard) / STEPS;
    const byWins = needs.map(() => 0);
    let byShut = 0;
    for (let time = step / 2; time < STEPS * step; time += step) {
      // The chances of exactly, and of at most, so many wins by now.
      const exactly = [Math.exp(-rate * time)];
      const atMost = [...exactly];
      for (let wins = 1; wins < Math.max(...needs); wins++) {
        exactly[wins] = (exactly[wins - 1] * rate * time) / wins;
        atMost[wins] = atMost[wins - 1] + exactly[wins];
      }
      const goesOn = product(needs.map((need) => atMost[need - 1])) * Math.exp(-roundHazard * time);
      byShut += goesOn * roundHazard;
      for (const [seat, need] of needs.entries())
        byWins[seat] += (goesOn * rate * exactly[need - 1]) / atMost[need - 1];
    }
    const all = byShut + sumOf(byWins);
    return { byShut: byShut / all, byWins: byWins.map((chance) => chance / all) };
  });
}

export function forecastWins(game: Game, typical: TypicalTurn): Forecast {
  const { byShut, byTotal: winsRound } = forecastRound(game, typical, "scores");
  const needs = formatOf(game.rules)
    .standing.of(game)
    .map((won) => game.rules.rounds - won);
  const byTotal = needs.map(() => 0);
  const roundHazard = 1 - (1 - typical.hazard) ** needs.length;
  for (const [winner, chance] of winsRound.entries()) {
    if (chance <= 0) continue;
    const race = raceFor(needs.with(winner, needs[winner] - 1), roundHazard);
    for (const seat of needs.keys()) {
      byShut[seat] += (chance * race.byShut) / needs.length;
      byTotal[seat] += chance * race.byWins[seat];
    }
  }
  return { byShut, byTotal };
}

export function forecastPoints(game: Game, typical: TypicalTurn): Forecast {
  const { earns, standing } = formatOf(game.rules);
  const most = earns?.(game.rules, 0) ?? 0;
  const [byShut, byTotal] = [0, 0].map((zero) => game.totals.map(() => zero));
  const edge = 0.5 - game.rules.target;
  let [goingOn, unshut, leading] = [1, 1, game.totals.map(() => 0)];
  for (const { seats, turns } of stretches(game, game.rules.targetCheck, LONGEST_RACE)) {
    if (goingOn * unshut < NEGLIGIBLE) break;
    for (const seat of typical.hazard > 0 ? seats : []) {
      byShut[seat] += goingOn * unshut * typical.hazard;
      unshut *= 1 - typical.hazard;
    }
    // Points are counted downward here, so that the lowest is the best, as with totals.
    const totals = standing.of(game).map((points, seat) => -points - turns[seat] * most);
    const runners = runnersOf(
      { ...game, totals },
      typical,
      turns,
      totals.map(() => 1),
    );
    const short = product(
      runners.map(({ total, spread }) => 1 - chanceBelow(spread, edge - total)),
    );
    if (goingOn - short < NEGLIGIBLE) continue;
    const leadsShort = lowestChances(runners, edge);
    const leadsPast = lowestChances(runners).map((chance, seat) => chance - leadsShort[seat]);
    const claims = leadsPast.map((chance, seat) => Math.max(NEGLIGIBLE, chance - leading[seat]));
    for (const [seat, claim] of claims.entries())
      byTotal[seat] += (unshut * (goingOn - short) * claim) / sumOf(claims);
    [goingOn, leading] = [short, leadsPast];
  }
  return { byShut, byTotal: byTotal.map((chance) => chance + (goingOn * unshut) / byTotal.length) };
}
