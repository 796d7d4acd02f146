// A spreadsheet has a match's totals, and a record needs its turns. These are turns that fit.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { wholeTurn } from "../../record/sheet/match.js";
import { possibleScores } from "../../rules/box/layouts.js";
import { sumOf } from "../../rules/box/tiles.js";
import { formatOf } from "../../rules/formats/index.js";
import { startGame } from "../../rules/game.js";
import { scoreTurn, seatsToPlay } from "../../rules/match.js";
import type { Rules } from "../../rules/settings.js";
import type { Game, WholeTurn } from "../../rules/state.js";

/** What a file says of one seat. Only the game's own files say more than the total. */
export interface Figures {
  readonly total: number | null;
  readonly won?: boolean;
  readonly standing?: number;
  readonly turns?: number;
  readonly best?: number;
  readonly boxesShut?: number;
}

type Scores = readonly (readonly number[])[];

const MOST_ROUNDS = 1000;
/** The search gives up after playing this many turns, or sooner if it has the totals and winners. */
const EFFORT = { most: 400_000, forDetails: 20_000 };
/** A wrong total or winner outweighs all other misses. */
const WRONG = 1e6;

/** Plays each seat's scores in order, until the match ends or needs one more. */
function play(rules: Rules, scores: Scores): { game: Game; actions: WholeTurn[] } {
  let game = startGame(rules, scores.length);
  const actions: WholeTurn[] = [];
  while (!game.outcome) {
    const scoreOf = (seat: number): number => scores[seat][game.round] ?? -1;
    // Where turns run side by side, a shut box comes last, since it may end the others.
    const [seat] = game.boxes
      ? seatsToPlay(game).sort((a, b) => scoreOf(b) - scoreOf(a))
      : [game.seat];
    const score = scoreOf(seat);
    if (score < 0) break;
    actions.push(wholeTurn(game, seat, { score }));
    game = scoreTurn(game, { seat, score, open: score === 0 ? [] : null, deadRoll: null });
  }
  return { game, actions };
}

/** How far some scores are from making the match that the figures tell of. */
function missOf(rules: Rules, seats: readonly Figures[], scores: Scores): number {
  const { game, actions } = play(rules, scores);
  const standings = formatOf(rules).standing.of(game);
  const gap = (wanted: number | undefined, got: number): number => Math.abs((wanted ?? got) - got);
  let miss =
    WRONG * (sumOf(scores.map(({ length }) => length)) - actions.length + Number(!game.outcome));
  for (const [seat, { total, won, standing, best, boxesShut }] of seats.entries()) {
    const [own, isWinner] = [scores[seat], game.outcome?.winners.includes(seat) ?? false];
    miss +=
      WRONG * (Math.log2(1 + gap(total ?? 0, sumOf(own))) + Number(isWinner !== (won ?? isWinner)));
    miss += gap(standing, standings[seat]) + (own.length > 0 ? gap(best, Math.min(...own)) : 0);
    miss += gap(boxesShut, own.filter((score) => score === 0).length);
  }
  return miss;
}

/** A total in even turns, but for the best ones, which come last. */
function spread(
  { total, best, boxesShut }: Figures,
  turns: number,
  nearest: (score: number) => number,
): number[] {
  if (total === null) return [];
  const known = best === undefined ? [] : Array(Math.min(turns - 1, boxesShut || 1)).fill(best);
  const scores: number[] = [...known];
  while (scores.length < turns)
    scores.unshift(nearest((total - sumOf(scores)) / (turns - scores.length)));
  return scores;
}

/** Moves points between two turns of a seat, again and again, and keeps what is no worse. */
function search(rules: Rules, seats: readonly Figures[], turns: number): Scores | null {
  const possible = [...possibleScores(rules)];
  const nearest = (score: number): number =>
    possible.reduce((near, next) =>
      Math.abs(next - score) < Math.abs(near - score) ? next : near,
    );
  let scores: Scores = seats.map((seat) =>
    spread(seat, Math.min(seat.turns || turns, MOST_ROUNDS), nearest),
  );
  let miss = missOf(rules, seats, scores);
  const [size, below] = [1 + scores.flat().length, drawing()];
  for (
    let effort = 0;
    miss > 0 && effort < (miss < WRONG ? EFFORT.forDetails : EFFORT.most);
    effort += size
  ) {
    let next = scores;
    for (let moves = 1 + below(3); moves > 0; moves--) {
      const seat = below(seats.length);
      const own = [...next[seat]];
      if (!seats[seat].turns && own.length > 0 && below(4) === 0)
        own.splice(1, below(2), ...Array(below(2)).fill(own[0]));
      if (own.length === 0) continue;
      const [one, other] = [below(own.length), below(own.length)];
      own[one] = below(2) ? own[other] : possible[below(possible.length)];
      own[other] = nearest((seats[seat].total ?? 0) - sumOf(own) + own[other]);
      next = next.with(seat, own);
    }
    const nextMiss = missOf(rules, seats, next);
    if (nextMiss <= miss) [scores, miss] = [next, nextMiss];
  }
  return miss < WRONG ? scores : null;
}

/** The same draws each time, so that a file always gives the same records. */
function drawing(): (bound: number) => number {
  const generator = xoroshiro128plus(1);
  return (bound) => uniformInt(generator, 0, bound - 1);
}

/** Null if no finished match was found with these totals and winners. */
export function turnsFor(rules: Rules, seats: readonly Figures[]): WholeTurn[] | null {
  const { isOneRound, length } = formatOf(rules);
  const scores = isOneRound
    ? seats.map(({ total }) => (total === null ? [] : [total]))
    : search(rules, seats, length?.(rules) ?? 3);
  if (!scores) return null;
  const { game, actions } = play(rules, scores);
  return game.outcome && actions.length === scores.flat().length ? actions : null;
}
