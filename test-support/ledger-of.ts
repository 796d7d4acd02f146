import { apply, settle } from "../src/ledger/apply.js";
import { emptyLedger, type Ledger } from "../src/ledger/ledger.js";
import type { GameRecord } from "../src/record/record.js";
import { assertOk } from "../src/rules/result.js";

/** A ledger with these games entered, in order. */
export function ledgerOf(games: readonly { id?: string; record: GameRecord }[]): Ledger {
  const [ledger, at] = [emptyLedger(), new Date(0).toISOString()];
  for (const [index, game] of games.entries()) {
    const change = { type: "entered", id: `game-${index}`, playedAt: at, at, ...game } as const;
    const settled = assertOk(settle(ledger, change) as never);
    apply(ledger, index + 1, settled as never);
  }
  return ledger;
}
