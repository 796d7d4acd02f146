import fc from "fast-check";
import { expect, test } from "vitest";
import { realBoxGame } from "../../test-support/group-client.js";
import { pureGroup } from "../../test-support/pure-group.js";
import { seededRandom } from "../bots/seeded-random.js";
import { randomBelow } from "../rules/box/dice.js";

/** Each person's name is their number. */
function evening(size: number, rules = {}, latecomers = 0) {
  const people = Array.from({ length: size }, (_, index) => index + 1);
  const pub = pureGroup(Array.from({ length: size + latecomers }, (_, index) => String(index + 1)));
  const drawn = pub.send("evening-drawn", { people, rules });
  const tables = () => pub.view().evening.rounds.flat();
  const game = (players, winners) =>
    Object.fromEntries(players.map((id) => [id, winners.includes(id) ? 1 : 9]));
  const play = (number: number, ...winners: number[]) => {
    const { heat, people } = tables().find((table) => table.number === number).next;
    return pub.enter(game(people, winners), { heat });
  };
  return { ...pub, people, drawn, tables, game, play };
}

test("every number from 3 to 64 sits once, at even tables of two to four, and has a champion", () => {
  for (let size = 3; size <= 64; size++) {
    const { view, people, tables, play } = evening(size);
    const { rounds } = view().evening;
    expect(rounds[0].flatMap(({ seats }) => seats)).toEqual(people);
    expect(rounds.at(-1)).toHaveLength(1);
    for (const round of rounds) {
      const sizes = round.map(({ seats }) => seats.length);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(2, Math.max(...sizes) - 1));
      expect(Math.max(...sizes)).toBeLessThanOrEqual(4);
    }
    for (const { number } of tables()) play(number, tables()[number - 1].seats.at(-1));
    expect(view().evening.champion).toBe(size);
  }
  expect([2, 65].map((size) => evening(size).drawn)).toEqual(["evening-size", "evening-size"]);
});

test("whoever ties, comes or leaves, no played game is lost, and the champion lost none", () => {
  const property = fc.property(fc.integer({ min: 3, max: 64 }), fc.nat(), (size, seed) => {
    const random = seededRandom(seed);
    const any = (list) => list[randomBelow(list.length, random)];
    const { view, people, tables, play, send } = evening(size, {}, 9);
    let played = 0;
    while (!view().evening.champion) {
      const ready = tables().filter(({ next }) => next);
      const { left, open } = view().evening;
      const called = ready.flatMap(({ next }) => next.people);
      expect(new Set([...called, ...left]).size).toBe(called.length + left.length);
      const { number, next } = any(ready);
      const table = any([...open, 1]);
      if (!randomBelow(4, random))
        send("arrived", { person: size + 1 + randomBelow(9, random), table });
      else if (randomBelow(2, random))
        send("attended", { person: any(people), left: randomBelow(4, random) > 0 });
      else played += Number(play(number, any(next.people), any(next.people)) === "new");
      expect(tables().flatMap(({ games }) => games)).toHaveLength(played);
    }
    const { champion } = view().evening;
    const seats = tables().flatMap(({ games }) => games.flatMap(({ seats }) => seats));
    expect(seats.filter(({ person, won }) => person === champion && !won)).toEqual([]);
  });
  fc.assert(property, { numRuns: 12 });
});

test("a tie is played off by those who tied, in one turn each", () => {
  const { tables, play, enter, game } = evening(4, { format: "pot" });
  expect(tables()[0].next.rules.format).toBe("pot");
  play(1, 2, 3);
  const { next } = tables()[0];
  expect(next).toMatchObject({ heat: { game: 1 }, people: [2, 3], rules: { format: "single" } });
  expect(enter(game([1, 2], [1]), { heat: next.heat })).toBe("wrong-table");
  play(1, 2, 3);
  play(1, 3);
  expect(tables()[0]).toMatchObject({ winner: 3, next: null });
});

test("a correction redraws just what depends on it, and undoing it brings that back", () => {
  const { view, tables, play, send, game } = evening(32);
  for (const { number } of tables()) play(number, tables()[number - 1].seats[0]);
  const before = view().evening;
  send("corrected", { result: 1, seen: 1, record: realBoxGame(game([1, 2, 3, 4], [2])) });
  expect(tables().slice(8)).toMatchObject([
    { seats: [2, 5, 9, 13], games: [], winner: null },
    { winner: 17 },
    { seats: [null, 17], next: null, winner: null },
  ]);
  send("restored", { result: 1, seen: 2, to: 0 });
  expect(view().evening).toEqual(before);
  send("withdrawn", { result: 11, seen: 1 });
  expect(tables()[10].next.people).toEqual([1, 17]);
});

test("the last one at a table goes through, and a leaver can come back until that has mattered", () => {
  const { view, tables, play, send, enter, game } = evening(5);
  const leave = (person, left = true) => send("attended", { person, left });
  leave(5);
  expect(tables()[1].winner).toBe(4);
  expect(leave(5, false)).toBe("new");
  expect(tables()[1].next.people).toEqual([4, 5]);
  send("removed", { person: 5 });
  leave(3);
  // Entered by a phone that was offline when one of its players left.
  expect(enter(game([1, 2, 3], [1]), { heat: { evening: 1, table: 1, game: 0 } })).toBe("new");
  play(3, 4);
  send("readmitted", { person: 5 });
  expect(leave(5, false)).toBe("too-late");
  leave(4);
  expect(view().evening.champion).toBe(4);
});

test("a withdrawn heat cannot come back beside the one that was entered in its place", () => {
  const { play, send, game } = evening(4);
  const bringBack = () => [
    send("restored", { result: 1, seen: 2, to: 0 }),
    send("corrected", { result: 1, seen: 2, record: realBoxGame(game([1, 2, 3, 4], [3])) }),
  ];
  play(1, 1);
  send("withdrawn", { result: 1, seen: 1 });
  send("attended", { person: 4, left: true });
  play(1, 2);
  expect(bringBack()).toEqual(["heat-taken", "heat-taken"]);
  send("evening-ended");
  expect(bringBack()).toEqual(["heat-taken", "heat-taken"]);
  send("withdrawn", { result: 2, seen: 1 });
  expect(bringBack()[0]).toBe("new");
});

test("a final that was set aside does not stand in the way of the one that replaced it", () => {
  const { view, play, send, game } = evening(5);
  for (const [table, winner] of [
    [1, 1],
    [2, 4],
    [3, 1],
  ])
    play(table, winner);
  send("corrected", { result: 1, seen: 1, record: realBoxGame(game([1, 2, 3], [2])) });
  play(3, 2);
  send("withdrawn", { result: 4, seen: 1 });
  expect(send("restored", { result: 4, seen: 2, to: 0 })).toBe("new");
  expect(view().evening.champion).toBe(2);
});

test("a heat that someone played before they were removed is taken, and leaves them removed", () => {
  const { view, send, enter, game } = evening(3);
  send("removed", { person: 3 });
  expect(enter(game([1, 2, 3], [1]), { heat: { evening: 1, table: 1, game: 0 } })).toBe("new");
  expect(view().people.map(({ removed }) => removed)).toEqual([undefined, undefined, true]);
});

test("a heat that was refused as a duplicate does not count after the evening either", () => {
  const { tables, enter, game, send, view } = evening(3);
  const { heat, people } = tables()[0].next;
  const again = () => enter(game(people, [1]), { heat });
  expect([again(), again()]).toEqual(["new", "heat-taken"]);
  send("evening-ended");
  expect(again()).toBe("heat-taken");
  expect(view().results).toBe(1);
});

test("undoing a removal puts that person back into the heats, unless they have gone on", () => {
  const { tables, send, play, view } = evening(3);
  send("removed", { person: 2 });
  expect(tables()[0].next.people).toEqual([1, 3]);
  send("readmitted", { person: 2 });
  expect(tables()[0].next.people).toEqual([1, 2, 3]);
  send("removed", { person: 2 });
  play(1, 3);
  send("readmitted", { person: 2 });
  expect(view().evening).toMatchObject({ champion: 3, left: [2] });
});

test("latecomers join a table that has not played, or a new one, until the final is set", () => {
  const { tables, send, play, view } = evening(8, {}, 4);
  const arrive = (person: number, table?: number) => send("arrived", { person, table });
  play(1, 1);
  expect(view().evening.open).toEqual([2, 4]);
  expect([arrive(9, 1), arrive(9, 2), arrive(9, 2)]).toEqual(["too-late", "new", "none"]);
  expect([arrive(10), arrive(11, 4)]).toEqual(["new", "new"]);
  play(2, 9);
  play(4, 11);
  expect(tables().at(-1)).toMatchObject({ number: 3, seats: [1, 9, 11] });
  expect(arrive(12)).toBe("too-late");
});

test("a new table beside the only one gives both a final", () => {
  const { tables, send, play } = evening(3, {}, 1);
  send("arrived", { person: 4 });
  play(1, 2);
  expect(tables().at(-1).next.people).toEqual([2, 4]);
});

test("a game that began unseen before a latecomer came counts, and its winner plays them", () => {
  const { tables, send, enter, game } = evening(3, {}, 1);
  const { heat, people } = tables()[0].next;
  send("arrived", { person: 4, table: 1 });
  expect(enter(game(people, [2]), { heat })).toBe("new");
  expect(tables()[0].next.people).toEqual([2, 4]);
});

test("a heat counts without someone who was taken off its sheet, who has then left", () => {
  const { tables, enter, game, view } = evening(3);
  const { heat } = tables()[0].next;
  expect(enter(game([1, 2], [2]), { heat })).toBe("wrong-table");
  expect(enter(game([1, 2], [2]), { heat, left: [3, 99] })).toBe("new");
  expect(view().evening).toMatchObject({ champion: 2, left: [3] });
});

test("scores so far show until the result comes, and close their table to latecomers", () => {
  const { tables, send, play, view } = evening(8);
  const soFar = { seats: [{ person: 1, standing: 7 }], turn: 2 };
  const { heat } = tables()[0].next;
  const score = () => send("scored", { heat, ...soFar });
  expect([score(), score()]).toEqual(["new", "none"]);
  expect([tables()[0].soFar, view().evening.open]).toEqual([soFar, [2, 4]]);
  play(1, 1, 2);
  expect([score(), tables()[0].soFar]).toEqual(["none", null]);
});
