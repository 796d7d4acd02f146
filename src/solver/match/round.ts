import { seatsToPlay } from "../../rules/match.js";
import type { Game } from "../../rules/state.js";
import { type Box, countBelow } from "../box.js";
import { endingsUnder } from "../follow.js";
import { recent } from "../recent.js";
import { emptyPlay, sweep } from "../sweep.js";
import { aimAt } from "../turn-plan.js";
import { type Method, type Prizes, prizesOf } from "./stakes.js";

/** A deciding round. Its seats are listed last player first, so an index is the turns to follow. */
interface Round extends Prizes {
  readonly box: Box;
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
function leadsAhead({ box, bases, onShut }: Round, from: Lead, limit: number) {
  const layers: Map<number, number>[] = [];
  let leads = new Map([[from.total, from.holders]]);
  let positions = 0;
  let ceiling = from.total;
  for (let left = bases.length - 1; left >= 0 && positions <= limit; left--) {
    ceiling = Math.min(ceiling, bases[left] + box.scores[box.scores.length - 1]);
    leads = new Map([...leads].filter(([total]) => total <= ceiling));
    for (const score of box.scores.subarray(onShut ? 1 : 0)) {
      const total = bases[left] + score;
      if (total <= ceiling) leads.set(total, (leads.get(total) ?? 0) + 1);
    }
    layers[left] = leads;
    if (left > 0) for (const holders of leads.values()) positions += holders;
  }
  return { layers, positions };
}

/** The values after each ending of the turn that leaves `left` to play, by rank. */
function valuesAfter(round: Round, solved: Solved, left: number, lead: Lead) {
  const { box, bases, onShut } = round;
  const at = (total: number, holders: number): Values =>
    (solved[left].get(total) as Values[])[holders];
  const below = countBelow(box.scores, lead.total - bases[left]);
  const level = box.scores[below] === lead.total - bases[left] ? below : -1;
  /** What becomes of the mover and of the holders so far, and the values of the next position. */
  return (rank: number): { mover: number; holder: number; next: Values } => {
    if (rank === 0 && onShut) {
      const next = new Float64Array(WAITING + left).fill(0 - onShut.fee);
      return { mover: onShut.prize - onShut.fee, holder: next[BEATEN], next };
    }
    if (rank < below) {
      const next = at(bases[left] + box.scores[rank], 1);
      return { mover: next[HOLDER], holder: next[BEATEN], next };
    }
    const next = at(lead.total, lead.holders + (rank === level ? 1 : 0));
    return { mover: next[rank === level ? HOLDER : BEATEN], holder: next[HOLDER], next };
  };
}

function solveLayers(round: Round, solved: Solved, layers: Map<number, number>[]): void {
  const { box, prize, fee } = round;
  const play = emptyPlay(box);
  const aim = aimAt(box, new Float64Array(box.scores.length));
  const solve = (left: number, lead: Lead): Values => {
    if (left === 0) return Float64Array.of(prize / lead.holders - fee, 0 - fee);
    const after = valuesAfter(round, solved, left - 1, lead);
    for (let rank = 0; rank < aim.worth.length; rank++) aim.worth[rank] = after(rank).mover;
    const endings = endingsUnder(box, sweep(box, aim, play), box.graph.boards - 1);
    const values = new Float64Array(WAITING + left);
    endings.forEach((chance, rank) => {
      if (chance === 0) return;
      const { mover, holder, next } = after(rank);
      values[HOLDER] += chance * holder;
      for (let index = BEATEN; index < next.length; index++) values[index] += chance * next[index];
      values[next.length] += chance * mover;
    });
    return values;
  };
  layers.forEach((leads, left) => {
    solved[left] ??= new Map();
    for (const [total, most] of leads) {
      const known = solved[left].get(total) ?? [];
      for (let holders = 1; holders <= most; holders++)
        known[holders] ??= solve(left, { total, holders });
      solved[left].set(total, known);
    }
  });
}

/** Solves a round that decides the match, or a round of a pot, backwards from its last seat. */
export function roundMethod(box: Box, game: Game, limit: number): Method {
  const order = seatsToPlay(game).reverse();
  const bases = game.totals.map((sum, seat) =>
    game.rules.format === "pot" ? 0 : sum - (game.roundScores[seat] ?? 0),
  );
  const round = { box, bases: order.map((seat) => bases[seat]), ...prizesOf(game) };
  const marks = game.roundScores.map((score, seat) => bases[seat] + (score ?? Infinity));
  const total = Math.min(...marks);
  const lead = { total, holders: marks.filter((mark) => mark === total).length };
  const { layers, positions } = leadsAhead(round, lead, limit);
  return {
    positions,
    solve() {
      const lastSeatFirst = bases.map((_, left) => bases.at(order[0] - left));
      const key = [box.key, round.prize, round.fee, round.onShut?.prize, lastSeatFirst].join();
      const solved = solvedRounds(key, () => []);
      solveLayers(round, solved, layers);
      const after = valuesAfter(round, solved, order.length - 1, lead);
      return Array.from(box.scores, (_, rank) => {
        const { mover, holder, next } = after(rank);
        const values = marks.map((mark) => (mark === total ? holder : next[BEATEN]));
        order.forEach((seat, left) => {
          values[seat] = seat === game.seat ? mover : next[WAITING + left];
        });
        return values;
      });
    },
  };
}
