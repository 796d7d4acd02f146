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

const MOST_ROUNDS = 500;
/** The search gives up after playing this many turns, or sooner if it has the totals and winners. */
const EFFORT = { most: 60_000, forDetails: 30_000 };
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

const gap = (wanted: number | undefined, got: number): number => Math.abs((wanted ?? got) - got);

/** How far one seat's scores are from its figures. */
function ownMiss({ total, best, boxesShut }: Figures, own: readonly number[]): number {
  if (total === null) return 0;
  const details = gap(best, Math.min(...own)) + gap(boxesShut, own.filter((it) => !it).length);
  return WRONG * Math.log2(1 + gap(total, sumOf(own))) + details;
}

/** How far all the scores are from making the match that the figures tell of. */
function missOf(rules: Rules, seats: readonly Figures[], scores: Scores): number {
  const { game, actions } = play(rules, scores);
  const standings = formatOf(rules).standing.of(game);
  const misses = seats.map((figures, seat) => {
    const isWinner = game.outcome?.winners.includes(seat) ?? false;
    const outcome = isWinner === (figures.won ?? isWinner) ? 0 : WRONG;
    return outcome + gap(figures.standing, standings[seat]) + ownMiss(figures, scores[seat]);
  });
  return sumOf(misses) + WRONG * (scores.flat().length - actions.length + Number(!game.outcome));
}

/** From even turns, it moves points between two of a seat's, again and again, and keeps what fits better. */
function search(rules: Rules, seats: readonly Figures[], rounds: number): Scores | null {
  const possible = [...possibleScores(rules)];
  const nearest = (score: number): number =>
    possible.reduce((near, next) => (gap(next, score) < gap(near, score) ? next : near));
  // The same draws each time, so that a file always gives the same records.
  const generator = xoroshiro128plus(1);
  const below = (bound: number): number => uniformInt(generator, 0, bound - 1);

  function even({ total, turns, best, boxesShut }: Figures): number[] {
    if (total === null) return [];
    const length = within(turns ?? rounds, MOST_ROUNDS);
    const own = Array(best === undefined ? 0 : within(boxesShut ?? 1, length)).fill(
      nearest(best ?? 0),
    );
    while (own.length < length) own.unshift(nearest((total - sumOf(own)) / (length - own.length)));
    return own;
  }

  function varied(figures: Figures, scores: readonly number[]): readonly number[] {
    const [own, { total, turns }] = [[...scores], figures];
    if (total === null) return scores;
    if (!turns && below(4) === 0) own.splice(1, below(2), ...own.slice(0, below(2)));
    const [one, other] = [below(own.length), below(own.length)];
    own[one] = below(2) ? own[other] : nearest(below(own[one] + own[other] + 2));
    own[other] = nearest(total - sumOf(own) + own[other]);
    return ownMiss(figures, own) > ownMiss(figures, scores) ? scores : own;
  }

  const first: Scores = seats.map(even);
  let now = { scores: first, miss: missOf(rules, seats, first) };
  let [best, effort] = [now, 0];
  while (best.miss > 0 && effort < (best.miss < WRONG ? EFFORT.forDetails : EFFORT.most)) {
    const scores = now.scores.map((own, seat) => (below(2) ? varied(seats[seat], own) : own));
    const next = { scores, miss: missOf(rules, seats, scores) };
    effort += 1 + scores.flat().length;
    // A step back now and then gets out of a dead end.
    if (next.miss <= now.miss || below(50) === 0) now = next;
    if (next.miss < best.miss) best = next;
  }
  return best.miss < WRONG ? best.scores : null;
}

function within(count: number, most: number): number {
  return Math.max(1, Math.min(count, most));
}

/** Null if no finished match was found with these totals and winners. */
export function turnsFor(rules: Rules, seats: readonly Figures[]): WholeTurn[] | null {
  const { isOneRound, length } = formatOf(rules);
  // Most games are a score from each seat in turn, and need not be played to see that they end.
  const cutsShort = ({ total }: Figures, seat: number): boolean =>
    total === null || (total === 0 && rules.shutWins && seat < seats.length - 1);
  if (isOneRound && !seats.some(cutsShort))
    return seats.map(({ total }) => ({ score: total ?? 0 }));
  const rounds = length?.(rules) ?? Math.max(...seats.map(({ turns }) => turns ?? 3));
  // A latecomer's total has scores that are not among their turns.
  const loose = (): Figures[] =>
    seats.map(({ total, won, standing }) => ({ total, won, standing }));
  const scores = isOneRound
    ? seats.map(({ total }) => (total === null ? [] : [total]))
    : (search(rules, seats, rounds) ?? search(rules, loose(), rounds));
  if (!scores) return null;
  const { game, actions } = play(rules, scores);
  return game.outcome && actions.length === scores.flat().length ? actions : null;
}
