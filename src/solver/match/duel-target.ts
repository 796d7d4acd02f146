import { formatOf } from "../../rules/formats/index.js";
import { seatsToPlay } from "../../rules/match.js";
import type { Rules } from "../../rules/settings.js";
import type { Game } from "../../rules/state.js";
import { recent } from "../recent.js";
import type { TurnModel } from "../turn-model.js";
import { type CycleTurn, solveCycle } from "./cycle.js";
import { lastTurnOf } from "./last-turn.js";
import { duelStakes, type Method, roomOf } from "./stakes.js";
import { turnValuer } from "./turn-valuer.js";

/**
 * The mover's win share at the start of a round and before its closing turn, by the opener's room
 * and then the closer's. Room is counted down to the target, so one table serves every target.
 */
interface Solved {
  readonly opening: number[][];
  readonly closing: number[][];
}

const solvedDuels = recent<Solved>(3);

/** Continues a smooth table from the entries before one, which spares most cycles a second sweep. */
function guessAt(table: readonly number[][], row: number, column: number): number {
  const at = (up: number, left: number): number => table[row - up]?.[column - left];
  const bend = (up: number): number => at(up, 0) - 2 * at(up, 1) + at(up, 2);
  const curved = 2 * at(0, 1) - at(0, 2) + 2 * bend(1) - bend(2);
  // Near the table's edge an entry is missing, which makes a guess NaN.
  return curved || at(0, 1) + at(1, 0) - at(1, 1) || 0.5;
}

function duelOf(model: TurnModel, rules: Rules) {
  const { shutWins, starter, targetCheck } = rules;
  const { earns } = formatOf(rules);
  const key = [model.key, shutWins, starter, targetCheck, !earns].join();
  const { opening, closing } = solvedDuels(key, () => ({ opening: [], closing: [] }));
  const lastTurn = lastTurnOf(model, shutWins);
  const rotates = starter === "rotating";

  // Points that are earned use up room as scores do, but running out of it is then the way to win.
  const idleScore = earns ? earns(rules, 0) : 0;
  const used = (score: number): number => (earns ? Math.max(0, idleScore - score) : score);
  const outOfRoom = earns ? 1 : 0;
  const valueOfTurn = turnValuer(model, idleScore);

  const opensFor = (opener: number, closer: number) => (score: number) => {
    if (score === 0 && shutWins) return 1;
    const room = opener - used(score);
    if (room > 0) return 1 - closing[room][closer];
    if (targetCheck === "turn") return outOfRoom;
    return 1 - lastTurn(earns ? idleScore - (closer - room) : closer - room);
  };

  const closesFor = (opener: number, closer: number) => (score: number) => {
    if (score === 0 && shutWins) return 1;
    const room = closer - used(score);
    if (room <= 0) return outOfRoom;
    return rotates ? opening[room][opener] : 1 - opening[opener][room];
  };

  /** The two turns of a round, with a first guess at its value from the rounds beside it. */
  const turnsOf = (opener: number, closer: number): CycleTurn[] => {
    const row = opening[opener];
    row[closer] = guessAt(opening, opener, closer);
    return [
      { worthOf: closesFor(opener, closer), values: closing[opener], at: closer },
      { worthOf: opensFor(opener, closer), values: row, at: closer },
    ];
  };

  const solveUpTo = (openerRoom: number, closerRoom: number): void => {
    // When the two swap parts each round, a position needs its mirror image.
    const rows = rotates ? Math.max(openerRoom, closerRoom) : openerRoom;
    for (let row = 1; row <= rows; row++) {
      opening[row] ??= [];
      closing[row] ??= [];
      const columns = rotates ? Math.min(row, openerRoom, closerRoom) : closerRoom;
      for (let column = 1; column <= columns; column++) {
        if (opening[row][column] !== undefined) continue;
        const mirror = rotates && row !== column ? turnsOf(column, row) : [];
        solveCycle(model, valueOfTurn, [...turnsOf(row, column), ...mirror], idleScore);
      }
    }
  };

  return { opensFor, closesFor, solveUpTo };
}

/**
 * Solves a match to a target between two. `target` and `elimination` are then one game: once
 * either has run out of room, the lower total wins. `points` is its mirror image.
 */
export function duelTargetMethod(model: TurnModel, game: Game, rival: number): Method | null {
  // The last two of a larger table do not start in turn, since the empty seats rotate too.
  if (game.rules.starter === "rotating" && game.totals.length > 2) return null;
  const opens = seatsToPlay(game).length === 2;
  const [opener, closer] = (opens ? [game.seat, rival] : [rival, game.seat]).map((seat) =>
    roomOf(game, seat),
  );
  const lastTurns = game.rules.targetCheck === "round" ? 2 * model.scores.length : 0;
  const mirrored = game.rules.starter === "rotating" ? Math.abs(opener - closer) : 0;
  return {
    positions: 2 * (opener * closer + mirrored * Math.min(opener, closer)) + lastTurns,
    solve() {
      const duel = duelOf(model, game.rules);
      duel.solveUpTo(opener, closer);
      const worthOf = (opens ? duel.opensFor : duel.closesFor)(opener, closer);
      return duelStakes(game, rival, model.scores.map(worthOf));
    },
  };
}
