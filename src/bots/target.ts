import { sumOf } from "../rules/box/tiles.js";
import { formatOf, ruleApplies } from "../rules/formats/index.js";
import { limitOf } from "../rules/match.js";
import { PRESETS } from "../rules/presets.js";
import { DEFAULT_RULES, type Rules, ruleRange } from "../rules/settings.js";
import { chanceBelow, type Spread, spreadOf, sumsOf } from "../solver/estimate/spread.js";
import { endingsUnder } from "../solver/follow.js";
import { recent } from "../solver/recent.js";
import { modelOf, type TurnModel } from "../solver/turn-model.js";
import { planFor } from "../solver/turn-plan.js";

/** The usual target is kept while it makes a match no more than about a tenth longer or shorter. */
const NEAR_ENOUGH = 0.1;

const ROUND_NUMBERS = [10, 12, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90];

const sums = recent<(turns: number) => Spread>(4);

function sumsFor(model: TurnModel): (turns: number) => Spread {
  return sums(model.key, () => {
    const endings = endingsUnder(model, planFor(model.rules, "score").policy);
    return sumsOf(
      spreadOf(Array.from(endings, (chance, rank) => ({ points: model.scores[rank], chance }))),
    );
  });
}

/** The chance that the match goes on, from each player's chance of being short of the target. */
function goesOn(rules: Rules, players: number, short: number): number {
  if (formatOf(rules).limit?.ends !== "player" || players === 1) return short ** players;
  return 1 - (1 - short) ** players - players * short * (1 - short) ** (players - 1);
}

/** Enough for any target, unless no tile can ever be shut. */
const MOST_ROUNDS = 1e6;

/** About how many rounds a match of fixed length, or to a target, lasts if no shut box cuts it short. */
export function expectedRounds(rules: Rules, players: number): number {
  const { length, earns } = formatOf(rules);
  if (length) return length(rules);
  const sumAfter = sumsFor(modelOf(rules));
  const isShortAfter = (rounds: number): number =>
    earns
      ? 1 - chanceBelow(sumAfter(rounds), rounds * earns(rules, 0) - rules.target + 0.5)
      : chanceBelow(sumAfter(rounds), limitOf(rules) - 0.5);
  const goesOnAfter = (rounds: number): number => goesOn(rules, players, isShortAfter(rounds));
  // The mean is the sum of these chances. A long match is summed in growing strides.
  const parts = [1];
  for (
    let [rounds, stride, last] = [0, 1, 1];
    last > 1e-4 && rounds < MOST_ROUNDS;
    rounds += stride
  ) {
    if (rounds >= 16 * stride) stride *= 2;
    const next = goesOnAfter(rounds + stride);
    parts.push(next + ((stride - 1) * (last + next)) / 2);
    last = next;
  }
  return sumOf(parts);
}

/** A round number that makes a match last about as long as the usual target does with nine tiles and sums. */
export function suggestTarget(rules: Rules, players: number): number {
  const format = ruleApplies("target", rules) ? rules.format : "target";
  const usual = (formatOf(rules).earns ? PRESETS["count-up"] : DEFAULT_RULES).target;
  const classic = expectedRounds({ ...DEFAULT_RULES, format, target: usual }, players);
  const stretch = (target: number): number =>
    Math.log(expectedRounds({ ...rules, format, target }, players) / classic);
  if (Math.abs(stretch(usual)) < NEAR_ENOUGH) return usual;
  const [, most] = ruleRange("target", rules);
  let [best, bestStretch] = [1, -Infinity];
  for (let scale = 0.1; ; scale = Math.round(scale * 10)) {
    for (const number of ROUND_NUMBERS) {
      const target = Math.round(number * scale);
      const next = target > most ? Infinity : stretch(target);
      if (next >= 0) return next < -bestStretch ? target : best;
      [best, bestStretch] = [target, next];
    }
  }
}
