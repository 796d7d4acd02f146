import type { GameRecord } from "../record/record.js";
import { tidyName } from "../rules/players.js";
import { ok } from "../rules/result.js";
import type { Change, ChangeHandlers, Judged, Settled } from "./changes.js";
import type { GameResult, Ledger, Played, Seat, Seating, Version } from "./ledger.js";
import { findResult, lastChange } from "./ledger.js";
import { boxKeyOf } from "./one-box.js";
import { admitPerson, findPerson, seatingFor } from "./people.js";
import { refuse, type Verdict } from "./refusals.js";
import { originOf, type SeatSummary, type Summary, summarise } from "./summary.js";

type ResultChange = "entered" | "corrected" | "withdrawn" | "restored" | "undone";

const MOST_SHARED_SEATS = 50_000;

/** The result that has this id, or is this very match. */
export function knownResult(
  ledger: Ledger,
  { id, record }: Pick<Change<"entered">, "id" | "record">,
): GameResult | undefined {
  const { sameGame } = originOf(record);
  return ledger.resultsById.get(id) ?? (sameGame ? ledger.resultsByGame.get(sameGame) : undefined);
}

/** A change with its record's summary and people, in place of the record. */
function withGame<Asked extends { record: GameRecord; people?: Seating }>(
  ledger: Ledger,
  { record, people: given, ...change }: Asked,
  earlier?: Seating,
): Verdict<Omit<Asked, "record" | "people"> & { people: Seating; summary: Summary }> {
  const summary = summarise(record);
  if (!summary) return refuse("unfinished");
  const people = seatingFor(ledger, record, given, earlier);
  return people.ok ? ok(Object.assign(change, { people: people.value, summary })) : people;
}

/** A change to a result, unless it has been changed since its author looked. */
function onLatest<Asked extends Pick<Change<"withdrawn">, "result" | "seen">>(
  ledger: Ledger,
  change: Asked,
): Verdict<Asked & { seen: number }> {
  const result = findResult(ledger, change.result);
  if (!result) return refuse("not-found", { detail: "result" });
  const seen = result.changes.length;
  const isLatest = change.seen === seen || change.seen === lastChange(result).id;
  return isLatest ? ok({ ...change, result: result.id, seen }) : refuse("stale");
}

/** The result that a settled change is about. */
export function resultOf(ledger: Ledger, { result }: { result: string | number }): GameResult {
  return findResult(ledger, result) as GameResult;
}

/** Field by field: spread copies each get a shape of their own, which makes standings much slower. */
function seatOf(seat: SeatSummary, person: Seat["person"]): Seat {
  const { bot, won, total, standing, turns, scored, best, boxesShut } = seat;
  const [name, decisions, cost] = [person ? "" : seat.name, 0, 0];
  return {
    person,
    name,
    bot,
    won,
    total,
    standing,
    turns,
    scored,
    best,
    boxesShut,
    decisions,
    cost,
  };
}

function isSameSeat(one: Seat, other: Seat): boolean {
  for (const field in one)
    if (one[field as keyof Seat] !== other[field as keyof Seat]) return false;
  return true;
}

function hashOf({ person, won, total, standing, turns, scored, best, boxesShut }: Seat): number {
  const figures = [person, Number(won), total, standing, turns, scored, best, boxesShut];
  return (
    figures.reduce((hash: number, figure) => Math.imul(hash ^ (figure ?? -1), 16777619), 1) >> 1
  );
}

/** A seat without dice is never judged, and so never changes: equal ones can be one object. */
function heldSeat(ledger: Ledger, seat: Seat, hasDice: boolean): Seat {
  const { sharedSeats } = ledger;
  if (!hasDice) {
    const hash = hashOf(seat);
    const shared = sharedSeats.get(hash);
    if (shared && isSameSeat(shared, seat)) return shared;
    if (sharedSeats.size >= MOST_SHARED_SEATS) sharedSeats.clear();
    sharedSeats.set(hash, seat);
  }
  ledger.seatsHeld++;
  return seat;
}

/** Seats a game's people. Anyone who is new joins the roster. */
function played(
  ledger: Ledger,
  { summary, people }: Settled<"entered" | "corrected">,
  finishedAt: number,
  ownSeat?: number,
): Played {
  const seats = summary.seats.map((seat, index) => {
    const person = people[index];
    if (person && !ledger.people.has(person)) admitPerson(ledger, person, tidyName(seat.name));
    return heldSeat(ledger, seatOf(seat, person), summary.hasDice);
  });
  const { rulesKey, ruleChanges, boxShut, hasDice, print, daily } = summary;
  const rules = ledger.sharedRules.get(rulesKey) ?? {
    rulesKey,
    ruleChanges,
    boxKey: boxKeyOf(summary),
  };
  ledger.sharedRules.set(rulesKey, rules);
  const game: Played = {
    position: ledger.revision,
    finishedAt,
    rulesKey: rules.rulesKey,
    boxKey: rules.boxKey,
    ruleChanges: rules.ruleChanges,
    seats,
    seating: people,
    ownSeat,
    boxShut,
    hasDice,
    print,
    daily,
    unit: null,
    exact: true,
  };
  if (hasDice) ledger.unjudged.set(game.position, game);
  return game;
}

function addVersion(
  ledger: Ledger,
  result: GameResult,
  change: Pick<Settled<"withdrawn">, "change" | "at" | "by" | "role" | "batch">,
  { kind, game, withdrawn, to }: Pick<Version, "kind" | "game" | "withdrawn" | "to">,
): void {
  const [{ id: first, changes }, { at, role, batch }] = [result, change];
  const batches = ledger.resultsByBatch;
  const former = changes.at(-1)?.batch;
  if (former) batches.get(former)?.delete(result);
  if (batch) batches.set(batch, (batches.get(batch) ?? new Set<GameResult>()).add(result));
  const id = change.change ?? (changes.length === 0 ? first : `#${changes.length}`);
  const by = findPerson(ledger, change.by)?.id ?? null;
  changes.push({ id, kind, at, by, role, to, batch, game, withdrawn });
}

export const RESULTS: ChangeHandlers<ResultChange> = {
  entered: {
    settle: (ledger, change) => (knownResult(ledger, change) ? ok(null) : withGame(ledger, change)),
    apply(ledger, change) {
      const { id, summary, playedAt, ownSeat } = change;
      const result = { number: ledger.results.length + 1, id, changes: [] };
      const game = played(ledger, change, Date.parse(playedAt), ownSeat);
      addVersion(ledger, result, change, { kind: "entered", game, withdrawn: false });
      // A list that has been pushed to keeps room for 16 more, which most results never use.
      result.changes = result.changes.slice();
      ledger.results.push(result);
      ledger.resultsById.set(id, result);
      if (summary.sameGame) ledger.resultsByGame.set(summary.sameGame, result);
    },
  },
  corrected: {
    settle(ledger, asked) {
      const change = onLatest(ledger, asked);
      if (!change.ok) return change;
      const { seats } = lastChange(resultOf(ledger, asked)).game;
      const earlier = seats.map(({ person }) => person);
      return withGame(ledger, change.value, earlier);
    },
    apply(ledger, change) {
      const result = resultOf(ledger, change);
      const { finishedAt, ownSeat } = lastChange(result).game;
      const time = change.playedAt ? Date.parse(change.playedAt) : finishedAt;
      const game = played(ledger, change, time, ownSeat);
      addVersion(ledger, result, change, { kind: "corrected", game, withdrawn: false });
    },
  },
  withdrawn: {
    settle: onLatest,
    apply(ledger, change) {
      const result = resultOf(ledger, change);
      const { game } = lastChange(result);
      addVersion(ledger, result, change, { kind: "withdrawn", game, withdrawn: true });
    },
  },
  restored: {
    settle(ledger, asked) {
      const change = onLatest(ledger, asked);
      const isAhead = change.ok && asked.to >= change.value.seen;
      return isAhead ? refuse("not-found", { detail: "change" }) : change;
    },
    apply(ledger, change) {
      const [result, { to }] = [resultOf(ledger, change), change];
      addVersion(ledger, result, change, { ...result.changes[to], kind: "restored", to });
    },
  },
  undone: {
    settle: (ledger, change) => ok(ledger.resultsByBatch.get(change.batch)?.size ? change : null),
    apply(ledger, { batch, ...change }) {
      for (const result of [...(ledger.resultsByBatch.get(batch) ?? [])]) {
        const to = result.changes.findLastIndex((version) => version.batch !== batch);
        const { game, withdrawn } = result.changes[to] ?? {
          ...lastChange(result),
          withdrawn: true,
        };
        const version =
          to < 0 ? ({ kind: "withdrawn" } as const) : ({ kind: "restored", to } as const);
        addVersion(ledger, result, change, { ...version, game, withdrawn });
      }
    },
  },
};

export function applyJudgements(ledger: Ledger, { games }: Judged): void {
  for (const { position, seats, unit, exact } of games) {
    const game = ledger.unjudged.get(position);
    if (!game) continue;
    Object.assign(game, { unit, exact });
    for (const [index, seat] of game.seats.entries()) Object.assign(seat, seats[index]);
    ledger.unjudged.delete(position);
  }
}
