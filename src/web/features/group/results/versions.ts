// A result as it will stand once the group has this device's changes.
import type { ResultChange, WholeResult } from "../../../../group/api.js";
import { lastChange, type PersonId } from "../../../../ledger/ledger.js";
import { summarise } from "../../../../ledger/summary.js";
import type { GameView, ResultView } from "../../../../ledger/views.js";
import type { GameRecord } from "../../../../record/record.js";
import { randomId } from "../../../device/random.js";

export type Version = ResultView["changes"][number];

/** `record` is null while a version is being put back, since only the server has the older ones. */
export type ShownResult = Omit<WholeResult, "record"> & { record: GameRecord | null };

function gameIn(record: GameRecord, playedAt: string): GameView {
  const seats = summarise(record)?.seats.map((seat) => ({ ...seat, person: null })) ?? [];
  return { playedAt, rules: record.rules, seats };
}

/** What a change makes of the versions before it. Undefined if it needs some that are not given. */
export function versionAfter(
  change: ResultChange,
  earlier: readonly Version[] = [],
): Version | undefined {
  const at = new Date().toISOString();
  const made = { id: change.change ?? "", kind: change.type, at, by: change.by ?? null };
  const last = earlier.at(-1);
  if (change.type === "withdrawn") return last && { ...made, game: last.game, withdrawn: true };
  if (change.type === "restored") {
    const { to } = change;
    return earlier[to] && { ...earlier[to], ...made, to };
  }
  const playedAt = change.playedAt ?? last?.game.playedAt ?? at;
  return { ...made, game: gameIn(change.record, playedAt), withdrawn: false };
}

/** Applies each change that was made on the result as it then stands, and passes over the rest. */
export function withChanges(result: ShownResult, all: readonly ResultChange[]): ShownResult {
  const last = lastChange(result);
  const next = all.find(
    (change) => change.type !== "entered" && change.result === result.id && change.seen === last.id,
  );
  const version = next && versionAfter(next, result.changes);
  if (!version) return result;
  const changed = { ...result, changes: [...result.changes, version] };
  if (next.type === "corrected") {
    return withChanges({ ...changed, record: next.record, people: next.people ?? [] }, all);
  }
  const isSameGame = JSON.stringify(version.game) === JSON.stringify(last.game);
  return withChanges(isSameGame ? changed : { ...changed, record: null }, all);
}

/** The fields of a new change to a result as it stands. */
export function changeTo(
  result: ShownResult,
  by?: PersonId,
): { change: string; result: string; seen: string; by?: PersonId } {
  return { change: randomId(), result: result.id, seen: lastChange(result).id, by };
}
