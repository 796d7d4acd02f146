// What History and a group should hold, written as plainly as can be. It imports nothing of theirs.
import assert from "node:assert/strict";

export interface Person {
  name: string;
  /** In a group. */
  id?: number;
  into?: Person;
  /** False once they are back, when a heat that was played without them may still arrive. */
  removed?: boolean;
  /** A merge into them was undone, which may have given their seat in a heat back to the other. */
  wasSplit?: boolean;
  /** Typed in for one game, so that the group first knows them by name alone. */
  isGuest?: boolean;
}

export interface Game {
  /** Each left one tile open, and the lowest wins. */
  seats: { who: Person; tile: number }[];
  counts: boolean;
}

/** What someone asked of a group's result, and the version that they had before them. */
export interface Wish extends Game {
  id: string;
  result: string;
  on?: Wish;
  heat?: string;
  fate?: "applied" | "given up";
}

export const now = (person: Person): Person => (person.into ? now(person.into) : person);

export const roster = (people: Person[]): Person[] =>
  people.filter(({ into, removed }) => !into && !removed);

const peopleAt = ({ seats }: Game): Person[] => seats.map(({ who }) => now(who));

export const haveMet = (games: Iterable<Game>, ...pair: Person[]): boolean =>
  [...games].some((game) => pair.every((person) => peopleAt(game).includes(person)));

/** Who scored what, in each game that counts. */
export function scoresOf(games: Iterable<[string, Game]>) {
  const lines = [...games]
    .filter(([, { counts }]) => counts)
    .map(([id, { seats }]) => [id, seats.map(({ who, tile }) => `${now(who).name} ${tile}`)]);
  return Object.fromEntries(lines);
}

/** Each person's wins and games. */
export function tallyOf(games: Iterable<Game>) {
  const tally: Record<string, [wins: number, games: number]> = {};
  for (const { seats, counts } of games) {
    for (const { who, tile } of counts ? seats : []) {
      if (now(who).removed) continue;
      const [wins, played] = tally[now(who).name] ?? [0, 0];
      const won = seats.every((other) => other.tile >= tile);
      tally[now(who).name] = [wins + Number(won), played + 1];
    }
  }
  return tally;
}

/** The wishes that one was made on top of, back to the first that the group applied. */
function lineOf(wish: Wish): Wish[] {
  return wish.on ? [wish.on, ...(wish.on.fate === "applied" ? [] : lineOf(wish.on))] : [];
}

export class GroupModel {
  people: Person[] = [];
  /** Each result's versions, oldest first. */
  results = new Map<string, Wish[]>();
  wishes = new Map<string, Wish>();

  get latest(): Map<string, Wish> {
    return new Map([...this.results].map(([id, versions]) => [id, versions.at(-1)]));
  }

  join(person: Person): void {
    if (!this.people.includes(person)) person.id = this.people.push(person);
  }

  /** `names` are those in the record that arrived. Only a guest's is of any account. */
  accepted(wish: Wish, names: string[]): void {
    if (wish.fate === "applied") return;
    assert.notEqual(wish.fate, "given up", "a change that its author gave up was sent");
    assert.ok(!this.#isStale(wish), "a change was undone by someone who had not seen it");
    assert.ok(!this.#seatsTwice(wish), "one person has two seats");
    assert.ok(!this.#repeatsHeat(wish), "a heat counts twice");
    for (const [seat, { who }] of wish.seats.entries()) {
      if (!who.id) who.name = names[seat];
      this.join(who);
    }
    wish.fate = "applied";
    this.results.set(wish.result, [...(this.results.get(wish.result) ?? []), wish]);
  }

  /** A refusal needs a reason. */
  refused(wish: Wish, code: string): void {
    const isTableChanged =
      this.#othersInHeat(wish).length > 0 ||
      this.people.some(({ removed }) => removed !== undefined) ||
      // A latecomer's play-off depends on who won the game before it.
      (wish.heat && JSON.parse(wish.heat).game > 0) ||
      wish.seats.some(({ who }) => who.wasSplit);
    const reasons = {
      stale: wish.on !== this.latest.get(wish.result),
      "not-found": wish.on && !this.results.has(wish.result),
      illegal: this.#seatsTwice(wish),
      "played-together": this.#seatsTwice(wish),
      "heat-taken": this.#othersInHeat(wish).length > 0,
      "wrong-table": wish.heat && isTableChanged,
    };
    assert.ok(reasons[code], `a change was refused as ${code} for no reason`);
  }

  /** Every wish was applied or given up, or has one made on top of it that was. */
  checkNothingLost(): void {
    const all = [...this.wishes.values()];
    const settled = all.filter(({ fate }) => fate);
    const covered = new Set(settled.flatMap((wish) => [wish, ...lineOf(wish)]));
    assert.deepEqual(
      all.filter((wish) => !covered.has(wish)).map(({ id }) => id),
      [],
      "changes were lost without a word",
    );
  }

  #isStale(wish: Wish): boolean {
    const latest = this.latest.get(wish.result);
    return latest !== undefined && !lineOf(wish).includes(latest);
  }

  #seatsTwice(wish: Wish): boolean {
    return wish.counts && new Set(peopleAt(wish)).size < wish.seats.length;
  }

  #othersInHeat({ heat, result }: Wish): Wish[] {
    return [...this.latest.values()].filter(
      (other) => heat && other.heat === heat && other.result !== result && other.counts,
    );
  }

  #repeatsHeat(wish: Wish): boolean {
    const who = (game: Game): string =>
      String(
        peopleAt(game)
          .map(({ id }) => id)
          .sort(),
      );
    return wish.counts && this.#othersInHeat(wish).some((other) => who(other) === who(wish));
  }
}
