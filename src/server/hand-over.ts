// How a group's table gets its people from the group, and gives it its finished matches.
import { parseEvent } from "../group/events.js";
import type { Group } from "../group/state.js";
import type { Person, PersonId, Seating } from "../ledger/ledger.js";
import { bearerOf, personOf } from "../ledger/people.js";
import type { Verdict } from "../ledger/refusals.js";
import { digestOf } from "../record/digest.js";
import { ok } from "../rules/result.js";
import { type FinishedMatch, finishedMatches } from "../table/private-table.js";
import { gameIdOf, matchRecord, type Sitter } from "../table/state.js";
import type { Groups } from "./groups/groups.js";
import { DamagedLog } from "./log/log.js";
import type { Store } from "./store/store.js";
import { TableLog } from "./tables/table-log.js";

/** How soon a match is found that this process, or another, failed to enter. */
const LOOK_MS = 2000;
/** A match that its group refuses waits this long for a repair, for as long as its table is kept. */
const REFUSED_MS = 3_600_000;

function firstSeating(group: Group, { match }: FinishedMatch): Seating | undefined {
  return group.resultsById.get(gameIdOf(match))?.changes[0].game.seating;
}

/**
 * A match's end is noted in the database before it is stored, and the note goes once the group has
 * the match. Any process may act on a note, and more than once: a group takes each id only once.
 */
export class HandOver {
  readonly #store: Store;
  readonly #groups: Groups;
  readonly #report: (error: unknown) => void;
  /** When each note that could not be acted on was tried. */
  readonly #refusedAt = new Map<string, number>();
  #timer: NodeJS.Timeout | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(store: Store, groups: Groups, report: (error: unknown) => void) {
    this.#store = store;
    this.#groups = groups;
    this.#report = report;
    this.#lookIn(LOOK_MS);
  }

  /** The group that a key may enter results in, if there is one. */
  async groupOf(key: string): Promise<string | undefined> {
    const access = await this.#groups.find(digestOf(key));
    if (!access || access.role === "watch") return undefined;
    return this.#read(access.id, ({ isClass }) => (isClass ? undefined : access.id));
  }

  /** Says who someone is in a table's group: by the id that they give, or else by their name. */
  async identify<S extends Sitter>(id: string | undefined, sitter: S): Promise<S> {
    const { name, person } = sitter;
    if (!id) return { ...sitter, person: undefined };
    const find = (group: Group): Person | undefined => {
      const known = person && group.people.has(person) ? person : bearerOf(group, name);
      return known ? personOf(group, known) : undefined;
    };
    const found = await this.#read(id, find).catch((error: unknown) => {
      // Play goes on without the group.
      if (error instanceof DamagedLog) return undefined;
      throw error;
    });
    // A device that has not heard of an erasure must not bring the name back.
    return { ...sitter, name: found?.erased ? found.name : name, person: found?.id };
  }

  /** Runs `store`, which stores the event that ends a match, so that the match reaches its group. */
  async ending<T>(code: string, position: number, store: () => Promise<T>): Promise<T> {
    await this.#store.endings.add({ code, position });
    return store().finally(() => this.#lookIn(0));
  }

  /** Enters every match that waits. False if it was closed first. Rejects while the database is away. */
  enterAll(): Promise<boolean> {
    const entered = this.#queue.then(() => this.#enterAll());
    this.#queue = entered.catch(() => undefined);
    return entered;
  }

  /** Resolves once nothing more is being written. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await this.#queue;
  }

  #lookIn(delay: number): void {
    clearTimeout(this.#timer);
    if (this.#isClosed) return;
    this.#timer = setTimeout(async () => {
      this.#timer = undefined;
      await this.enterAll().catch(this.#report);
      if (!this.#timer) this.#lookIn(LOOK_MS);
    }, delay);
  }

  /** Undefined if the group has been deleted. */
  async #read<T>(id: string, find: (group: Group) => T): Promise<T | undefined> {
    const found = await this.#groups.ask({ id, revision: Infinity }, null, (group) =>
      ok(find(group)),
    );
    return found.ok ? found.value : undefined;
  }

  async #enterAll(): Promise<boolean> {
    for (const [note, at] of this.#refusedAt) {
      if (Date.now() - at > REFUSED_MS) this.#refusedAt.delete(note);
    }
    for (const ending of await this.#store.endings.all()) {
      const { code, position } = ending;
      const note = `${code} ${position}`;

      if (this.#isClosed) return false;
      if (this.#refusedAt.has(note)) continue;
      const causes = await this.#enterMatches(code, position).catch((error: unknown) => {
        if (error instanceof DamagedLog) return [error.message];
        throw error;
      });
      if (causes?.length === 0) await this.#store.endings.remove(ending);
      else if (causes) {
        this.#refusedAt.set(note, Date.now());
        this.#report(`a match of table ${code} has not reached its group: ${causes[0]}`);
      }
    }
    return true;
  }

  /** Gives the cause for each match that was refused, or null if the noted end is yet to be stored. */
  async #enterMatches(code: string, position: number): Promise<string[] | null> {
    const log = new TableLog(code, this.#store, () => {});
    await log.catchUp();
    const id = log.state?.table.group;
    if (!log.state || !id) return [];
    if (log.position < position) return null;
    const matches = finishedMatches(log.state);
    const known = await this.#read(id, (group) => matches.map((one) => firstSeating(group, one)));
    if (!known) return [];
    const causes: string[] = [];
    // Someone who joined the group by playing here stays that person, by their member id.
    const people = new Map<number, PersonId | null>();
    for (const [index, finished] of matches.entries()) {
      const { seats } = finished.match;
      const given = seats.map((member) => member.person ?? people.get(member.id) ?? null);
      const seating = known[index] ? ok(known[index]) : await this.#enter(id, finished, given);
      if (!seating.ok) causes.push(seating.error.code);
      else
        for (const [seat, { id }] of seats.entries()) people.set(id, seating.value?.[seat] ?? null);
    }
    return causes;
  }

  async #enter(
    id: string,
    finished: FinishedMatch,
    people: Seating,
  ): Promise<Verdict<Seating | undefined>> {
    const { match, endedAt } = finished;
    const event = parseEvent(
      "entered",
      { at: new Date().toISOString(), role: "member" },
      {
        id: gameIdOf(match),
        playedAt: new Date(endedAt).toISOString(),
        record: matchRecord(match),
        people,
      },
    );
    if (!event.ok) return event;
    return this.#groups.ask({ id, revision: 0 }, event.value, (group) =>
      ok(firstSeating(group, finished)),
    );
  }
}
