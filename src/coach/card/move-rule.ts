import type { Tiles } from "../../rules/box/tiles.js";
import {
  isWithin,
  NO_TILES,
  type TileSet,
  tileBit,
  union,
  without,
} from "../../rules/box/tiles.js";

/** A move that goes to the front of the order while some tiles are open and others are shut. */
export interface Exception {
  readonly open: TileSet;
  readonly shut: TileSet;
  readonly move: TileSet;
}

/** What to shut for one kind of roll: the first move whose tiles are all open. */
export interface MoveRule {
  readonly order: readonly TileSet[];
  readonly exception: Exception | null;
  /** Where the moves are too many to list: all of them, highest tiles first, to try after `order`. */
  readonly rest?: readonly TileSet[];
}

/** How many moves a row names, where it cannot list them all. */
export const MOST_NAMED = 8;

/** A board on which the roll leaves a choice. */
export interface MoveCase {
  readonly board: TileSet;
  /** What each legal move loses against the best one, times the chance of being here. */
  readonly losses: ReadonlyMap<TileSet, number>;
}

type Condition = Omit<Exception, "move">;

function holds({ open, shut }: Condition, board: TileSet): boolean {
  return isWithin(open, board) && without(shut, board) === shut;
}

/** The move that a rule makes, on a board where the roll is not dead. */
export function moveBy({ order, exception, rest }: MoveRule, board: TileSet): TileSet {
  if (exception && holds(exception, board) && isWithin(exception.move, board))
    return exception.move;
  const fits = (move: TileSet): boolean => isWithin(move, board);
  return (order.find(fits) ?? rest?.find(fits)) as TileSet;
}

function lossIn({ board, losses }: MoveCase, order: readonly TileSet[]): number {
  return losses.get(moveBy({ order, exception: null }, board)) as number;
}

/** Moves one entry at a time for as long as that saves `leastGain`, so a natural order stays. */
function bestOrder(
  start: readonly TileSet[],
  cases: readonly MoveCase[],
  leastGain: number,
): readonly TileSet[] {
  const lossOf = (order: readonly TileSet[]): number =>
    cases.reduce((loss, each) => loss + lossIn(each, order), 0);
  let best = { order: start, loss: lossOf(start) - leastGain };
  for (const move of start) {
    const others = start.filter((other) => other !== move);
    for (let place = 0; place < start.length; place++) {
      const order = [...others.slice(0, place), move, ...others.slice(place)];
      const loss = lossOf(order);
      if (loss < best.loss) best = { order, loss };
    }
  }
  return best.order === start ? start : bestOrder(best.order, cases, leastGain);
}

/** All that can be seen at a glance: how one tile stands, and then how two do. */
function conditionsFor(tiles: Tiles): Condition[] {
  const singles = tiles.flatMap((tile) => [
    { open: tileBit(tile), shut: NO_TILES },
    { open: NO_TILES, shut: tileBit(tile) },
  ]);
  const pairs = singles.flatMap((first, index) =>
    singles
      .slice(index + 1)
      .map(({ open, shut }) => ({ open: union(open, first.open), shut: union(shut, first.shut) })),
  );
  return [...singles, ...pairs];
}

function bestException(
  tiles: Tiles,
  order: readonly TileSet[],
  cases: readonly MoveCase[],
  leastGain: number,
): Exception | null {
  const conditions = conditionsFor(tiles);
  let best: { exception: Exception | null; gain: number } = { exception: null, gain: leastGain };
  for (const move of order.slice(1)) {
    const changes = cases
      .filter(({ losses }) => losses.has(move))
      .map((each) => ({ ...each, gain: lossIn(each, order) - (each.losses.get(move) as number) }))
      .filter(({ gain }) => gain !== 0);
    for (const condition of conditions) {
      let gain = 0;
      for (const change of changes) if (holds(condition, change.board)) gain += change.gain;
      if (gain > best.gain) best = { exception: { ...condition, move }, gain };
    }
  }
  return best.exception;
}

/** The few moves to try before the highest tiles. Each is put in where it saves most. */
export function worthNaming(
  moves: readonly TileSet[],
  cases: readonly MoveCase[],
  leastGain: number,
  named: readonly TileSet[] = [],
): readonly TileSet[] {
  if (named.length === MOST_NAMED) return named;
  const order = [...named, ...moves];
  let best = { named, gain: leastGain };
  let reaching = cases.map((each) => ({ ...each, held: lossIn(each, order) }));
  for (let place = 0; place <= named.length; place++) {
    const gains = new Map<TileSet, number>();
    for (const { losses, held } of reaching) {
      for (const [move, loss] of losses) gains.set(move, (gains.get(move) ?? 0) + held - loss);
    }
    for (const [move, gain] of gains) {
      if (gain > best.gain && !named.includes(move))
        best = { named: [...named.slice(0, place), move, ...named.slice(place)], gain };
    }
    reaching = reaching.filter(({ losses }) => !losses.has(named[place]));
  }
  return best.named === named ? named : worthNaming(moves, cases, leastGain, best.named);
}

/** The rule that loses least over `cases`. An exception has to save `worthReading` to be in it. */
export function fitMoveRule(
  tiles: Tiles,
  moves: readonly TileSet[],
  cases: readonly MoveCase[],
  worthReading: number,
): MoveRule {
  const order = bestOrder(moves, cases, worthReading / 20);
  return { order, exception: bestException(tiles, order, cases, worthReading) };
}
