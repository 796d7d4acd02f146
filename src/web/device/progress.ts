import { type Progress, progressAfter, replayProgress } from "../../record/progress.js";
import type { GameRecord } from "../../record/record.js";

export type { Progress };

interface Played {
  record: GameRecord;
  progress: Progress;
}

/** Enough to step back over a move that was taken back, or shown ahead of the server's answer. */
const RECENT_RECORDS = 4;

// Keyed by the actions, so that a position keeps its identity when only a note is added to a record.
const cache = new WeakMap<GameRecord["actions"], Played>();
let recent: Played[] = [];

/** Names are compared by value, since an online table makes its list of players anew at each move. */
function isSameMatch(one: GameRecord, other: GameRecord): boolean {
  return (
    one.rules === other.rules &&
    !one.totalsOnly === !other.totalsOnly &&
    one.players.length === other.players.length &&
    one.players.every(({ name }, seat) => name === other.players[seat].name)
  );
}

function leadsTo(earlier: GameRecord, record: GameRecord): boolean {
  return (
    isSameMatch(earlier, record) &&
    earlier.actions.every((action, index) => action === record.actions[index])
  );
}

/** A record is mostly a recent one and one more action, which then is all there is to play. */
export function progressOf(record: GameRecord): Progress {
  const cached = cache.get(record.actions);
  if (cached && isSameMatch(cached.record, record)) return cached.progress;
  const base = recent.find((played) => leadsTo(played.record, record));
  const progress = base
    ? progressAfter(base.progress, record.actions.slice(base.record.actions.length))
    : replayProgress(record);
  const played = { record, progress };
  recent = [...new Set([played, base ?? played, ...recent])].slice(0, RECENT_RECORDS);
  cache.set(record.actions, played);
  return progress;
}

/** What changes only when the dice pass, for the parts of a screen that redraw no more often. */
export function perTurnKeys({ game, names, turns }: Progress): unknown[] {
  return [game.rules, game.seat, names, turns];
}
