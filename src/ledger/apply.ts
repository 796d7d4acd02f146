// The two steps of every change: it is settled or refused, and then stored and applied.
import { ok } from "../rules/result.js";
import type { Change, ChangeHandlers, ChangeType, Judged, Settled, Stamp } from "./changes.js";
import type { Ledger } from "./ledger.js";
import { PEOPLE } from "./people.js";
import type { Verdict } from "./refusals.js";
import { applyJudgements, RESULTS } from "./results.js";

const HANDLERS: ChangeHandlers<ChangeType> = { ...PEOPLE, ...RESULTS };

export function isChange<Event extends { type: string }>(
  event: Event,
): event is Extract<Event, { type: ChangeType }> {
  return Object.hasOwn(HANDLERS, event.type);
}

/** What to store for a change, or why it cannot be made. Null if it has been made already. */
export function settle<Type extends ChangeType>(
  ledger: Ledger,
  change: Change<Type> & Stamp,
): Verdict<Settled<Type> | null> {
  const { change: id } = change as { change?: string };
  if (id !== undefined && ledger.changeIds.has(id)) return ok(null);
  return HANDLERS[change.type as Type].settle(ledger, change);
}

function applyChange<Type extends ChangeType>(
  ledger: Ledger,
  type: Type,
  change: Settled<Type>,
): void {
  HANDLERS[type].apply(ledger, change);
}

/** Applies what is stored at a position of the log. It is not checked again. */
export function apply(ledger: Ledger, position: number, entry: Settled | Judged): void {
  ledger.revision = position;
  if (entry.type === "judged") applyJudgements(ledger, entry);
  else applyChange(ledger, entry.type, entry);
  if ("change" in entry && entry.change !== undefined) ledger.changeIds.add(entry.change);
}
