import { seatsToPlay } from "../../rules/match.js";
import type { Rules } from "../../rules/settings.js";
import type { Game } from "../../rules/state.js";
import type { Box } from "../box.js";
import { recent } from "../recent.js";
import { bestValue } from "./best-value.js";
import { lastTurnOf } from "./last-turn.js";
import { duelStakes, type Method, roomOf } from "./stakes.js";

/**
 * The mover's win share at the start of a round and before its closing turn, by the opener's room
 * and then the closer's. Room is counted down to the target, so one table serves every target.
 */
interface Solved {
  readonly opening: number[][];
  readonly closing: number[][];
}

const solvedDuels = recent<Solved>(3);

const SETTLED = 1e-13;

function duelOf(box: Box, { shutWins, starter, targetCheck }: Rules) {
  const key = [box.key, shutWins, starter, targetCheck].join();
  const { opening, closing } = solvedDuels(key, () => ({ opening: [], closing: [] }));
  const lastTurn = lastTurnOf(box, shutWins);
  const rotates = starter === "rotating";

  const openerWorth = (opener: number, closer: number): Float64Array =>
    box.scores.map((score) => {
      if (score === 0 && shutWins) return 1;
      const room = opener - score;
      if (room > 0) return 1 - closing[room][closer];
      return targetCheck === "turn" ? 0 : 1 - lastTurn(closer - room);
    });

  const closerWorth = (opener: number, closer: number): Float64Array =>
    box.scores.map((score) => {
      if (score === 0 && shutWins) return 1;
      const room = closer - score;
      if (room <= 0) return 0;
      return rotates ? opening[room][opener] : 1 - opening[opener][room];
    });

  /** Without `shutWins` a round of two shut boxes changes nothing, so this repeats until settled. */
  const solveCycle = (cycle: [number, number][]): void => {
    for (const [opener, closer] of cycle) {
      opening[opener][closer] = opening[opener][closer - 1] ?? 0.5;
    }
    for (let change = 1; change > SETTLED; ) {
      change = 0;
      for (const [opener, closer] of cycle) {
        closing[opener][closer] = bestValue(box, closerWorth(opener, closer));
        const share = bestValue(box, openerWorth(opener, closer));
        if (!shutWins) change = Math.max(change, Math.abs(share - opening[opener][closer]));
        opening[opener][closer] = share;
      }
    }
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
        const cycle: [number, number][] = [[row, column]];
        if (rotates && row !== column) cycle.push([column, row]);
        solveCycle(cycle);
      }
    }
  };

  return { openerWorth, closerWorth, solveUpTo };
}

/**
 * Solves a match to a target between two. `target` and `elimination` are then one game: once
 * either has run out of room, the lower total wins.
 */
export function duelTargetMethod(box: Box, game: Game, rival: number): Method {
  const opens = seatsToPlay(game).length === 2;
  const [opener, closer] = (opens ? [game.seat, rival] : [rival, game.seat]).map((seat) =>
    roomOf(game, seat),
  );
  const lastTurns = game.rules.targetCheck === "round" ? 2 * box.scores.length : 0;
  const mirrored = game.rules.starter === "rotating" ? Math.abs(opener - closer) : 0;
  return {
    positions: 2 * (opener * closer + mirrored * Math.min(opener, closer)) + lastTurns,
    solve() {
      const duel = duelOf(box, game.rules);
      duel.solveUpTo(opener, closer);
      const worthOf = opens ? duel.openerWorth : duel.closerWorth;
      return duelStakes(game, rival, worthOf(opener, closer));
    },
  };
}
