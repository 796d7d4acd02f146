import { formatOf } from "../../src/rules/formats/index.js";
import { endTurn } from "../../src/rules/match.js";
import type { Game } from "../../src/rules/state.js";
import { endingsUnder } from "../../src/solver/follow.js";
import { finalShares } from "../../src/solver/match/stakes.js";
import { boardScoring, modelOf } from "../../src/solver/turn-model.js";
import type { TurnPlan } from "../../src/solver/turn-plan.js";

/** The chance of each score, by rank, in a whole turn played by a plan. */
export function endingsOf({ model, policy }: TurnPlan): Float64Array {
  return endingsUnder(model, policy);
}

/** A seat's share of the win, summed over every way that a match with `shutWins` can go. */
export function winShare(start: Game, seat: number, play: (game: Game) => Float64Array): number {
  const model = modelOf(start.rules);
  const known = new Map<string, number>();
  const shareOf = (game: Game): number => {
    if (game.outcome) return finalShares(game, game.outcome.winners)[seat];
    const base = formatOf(game.rules).length ? game.totals[0] : 0;
    const key = `${game.round} ${game.seat} ${game.totals.map((total) => total - base)}`;
    const add = (sum: number, chance: number, rank: number): number =>
      chance === 0 ? sum : sum + chance * shareOf(endTurn(game, boardScoring(model, rank), null));
    if (!known.has(key)) known.set(key, play(game).reduce(add, 0));
    return known.get(key) as number;
  };
  return shareOf(start);
}
