import { formatOf } from "../../rules/formats/index.js";
import { seatsToPlay } from "../../rules/match.js";
import type { Game } from "../../rules/state.js";
import { endingsUnder } from "../follow.js";
import { recent } from "../recent.js";
import { emptyPlay, sweep } from "../sweep.js";
import { countBelow, type TurnModel } from "../turn-model.js";
import { aimAt } from "../turn-plan.js";
import { type Method, type Prizes, prizesOf } from "./stakes.js";

/** A deciding round. Its seats are listed last player first, so an index is the turns to follow. */
interface Round extends Prizes {
  readonly model: TurnModel;
  /** What each seat's score is added to. */
  readonly bases: readonly number[];
}

/** A position between turns: the lowest total so far, and how many hold it. */
interface Lead {
  readonly total: number;
  readonly holders: number;
}

/**
 * The values of a position: for a seat that holds the lead, for a seat that has played and is
 * beaten, and then for each seat still to play, the last first.
 */
type Values = Float64Array;
const HOLDER = 0;
const BEATEN = 1;
const WAITING = 2;

/** Solved positions, by turns left, then the leading total, then its holders. */
type Solved = Map<number, Values[]>[];

const solvedRounds = recent<Solved>(3);

/** For each number of turns left, the totals that may lead then, with their most holders. */
function leadsAhead({ model, bases, onShut }: Round, from: Lead, limit: number) {
  const layers: Map<number, number>[] = [];
  let leads = new Map([[from.total, from.holders]]);
  let positions = 0;
  let ceiling = from.total;
  for (let left = bases.length - 1; left >= 0 && positions <= limit; left--) {
    ceiling = Math.min(ceiling, bases[left] + model.scores[model.scores.length - 1]);
    leads = new Map([...leads].filter(([total]) => total <= ceiling));
    for (const score of model.scores.subarray(onShut ? 1 : 0)) {
      const total = bases[left] + score;
      if (total <= ceiling) leads.set(total, (leads.get(total) ?? 0) + 1);
    }
    layers[left] = leads;
    if (left > 0) for (const holders of leads.values()) positions += holders;
  }
  return { layers, positions };
}

/** The turn that leaves `left` seats to play: the position that each way of ending it leads to. */
function turnBefore({ model, bases, onShut }: Round, solved: Solved, left: number) {
  const at = (total: number, holders: number): Values =>
    solved[left].get(total)?.[holders] as Values;
  /** By rank, for a score that takes the lead alone. */
  const taken = Array.from(model.scores, (score) => at(bases[left] + score, 1));
  if (onShut) {
    taken[0] = new Float64Array(WAITING + left).fill(0 - onShut.fee);
    taken[0][HOLDER] += onShut.prize;
  }
  /** Ranks below `taking` take the lead, those from there up to `losing` tie it, and the rest lose. */
  const against = ({ total, holders }: Lead) => {
    const taking = Math.max(onShut ? 1 : 0, countBelow(model.scores, total - bases[left]));
    const losing = taking + (model.scores[taking] === total - bases[left] ? 1 : 0);
    return { taking, losing, tied: at(total, holders + 1), lost: at(total, holders) };
  };
  return { taken, against };
}

/** Makes a solver for the positions with `left` turns to play, which is quickest on rising leads. */
function layerSolver(round: Round, solved: Solved, left: number): (lead: Lead) => Values {
  const { model, prize, fee } = round;
  if (left === 0) return ({ holders }) => Float64Array.of(prize / holders - fee, 0 - fee);
  const { taken, against } = turnBefore(round, solved, left - 1);
  const takenWorth = Float64Array.from(taken, (next) => next?.[HOLDER]);
  const aim = aimAt(model, takenWorth.slice());
  const play = emptyPlay(model);
  const mover = WAITING + left - 1;
  let takingBefore = 0;
  return (lead) => {
    const { taking, losing, tied, lost } = against(lead);
    aim.worth.set(takenWorth);
    aim.worth.fill(tied?.[HOLDER], taking, losing).fill(lost?.[BEATEN], losing);
    sweep(model, { ...aim, settled: Math.min(taking, takingBefore) }, play);
    takingBefore = taking;

    const values = new Float64Array(mover + 1);
    const add = (chance: number, next: Values, holdersBecome: number): void => {
      if (chance === 0) return;
      values[HOLDER] += chance * next[holdersBecome];
      for (let index = BEATEN; index < mover; index++) values[index] += chance * next[index];
    };
    const endings = endingsUnder(model, play);
    for (let rank = 0; rank < taking; rank++) add(endings[rank], taken[rank], BEATEN);
    if (losing > taking) add(endings[taking], tied, HOLDER);
    let lostChance = 0;
    for (let rank = losing; rank < endings.length; rank++) lostChance += endings[rank];
    add(lostChance, lost, HOLDER);
    values[mover] = play.value[model.start];
    return values;
  };
}

function solveLayers(round: Round, solved: Solved, layers: Map<number, number>[]): void {
  layers.forEach((leads, left) => {
    solved[left] ??= new Map();
    let solve: ((lead: Lead) => Values) | undefined;
    for (const [total, most] of [...leads].sort(([a], [b]) => a - b)) {
      const known = solved[left].get(total) ?? [];
      for (let holders = known.length || 1; holders <= most; holders++) {
        solve ??= layerSolver(round, solved, left);
        known[holders] = solve({ total, holders });
      }
      solved[left].set(total, known);
    }
  });
}

/** Solves a round that decides the match, or a round of a pot, backwards from its last seat. */
export function roundMethod(model: TurnModel, game: Game, limit: number): Method {
  const order = seatsToPlay(game).reverse();
  const byScores = formatOf(game.rules).decidedBy(game) === "scores";
  const bases = game.totals.map((sum, seat) =>
    byScores ? 0 : sum - (game.roundScores[seat] ?? 0),
  );
  const round = { model, bases: order.map((seat) => bases[seat]), ...prizesOf(game) };
  const marks = game.roundScores.map((score, seat) => bases[seat] + (score ?? Infinity));
  const total = Math.min(...marks);
  const lead = { total, holders: marks.filter((mark) => mark === total).length };
  const { layers, positions } = leadsAhead(round, lead, limit);
  return {
    positions,
    solve() {
      const lastSeatFirst = bases.map((_, left) => bases.at(order[0] - left));
      const key = [model.key, round.prize, round.fee, round.onShut?.prize, lastSeatFirst].join();
      const solved = solvedRounds(key, () => []);
      solveLayers(round, solved, layers);
      const { taken, against } = turnBefore(round, solved, order.length - 1);
      const { taking, losing, tied, lost } = against(lead);
      return taken.map((alone, rank) => {
        const next = rank < taking ? alone : rank < losing ? tied : lost;
        const values = marks.map(
          (mark) => next[mark === total && rank >= taking ? HOLDER : BEATEN],
        );
        for (const [left, seat] of order.entries()) values[seat] = next[WAITING + left];
        values[game.seat] = next[rank < losing ? HOLDER : BEATEN];
        return values;
      });
    },
  };
}
