import { describe, expect, test } from "vitest";
import { PureTable } from "../../test-support/pure-table.js";
import { choose } from "../bots/choose.js";
import { legalMoves } from "../rules/game.js";
import { nextDuty } from "./duties.js";
import { act } from "./play.js";
import { MAX_POSITION } from "./private-table.js";

const PACE = { awayAfter: 30_000, computerPause: 1000 };
/** A timer so long that absence tells first. */
const TIMED = { turnSeconds: 3600 };
const pair = (settings?) => new PureTable(["Ada", "Ben"], settings);

/** The next duty, with its time counted from now. `away` lists members who left just now. */
function duty(table: PureTable, away: number[] = [], servedSince = 0) {
  const awaySince = (member: number) => (away.includes(member) ? table.now : null);
  const next = nextDuty(table.state, { awaySince, servedSince, watchedSince: servedSince }, PACE);
  return next && { ...next, due: Math.max(0, next.due - table.now) };
}

test("with everyone there and no timer, a table waits", () => {
  expect(duty(pair())).toBeNull();
  expect(duty(pair().start())).toBeNull();
});

test("a host who has left, or is away in a match, is followed by someone who is there", () => {
  const table = new PureTable(["Ada", "Ben", "Cy"], TIMED);
  const heir = (member) => ({ type: "host-changed", member });
  expect(duty(table, [1, 2])).toBeNull();
  expect(duty(table.start(), [1, 2])).toEqual({ due: 30_000, event: heir(3) });
  expect(duty(table.must("Ada", { type: "leave" }))).toEqual({ due: 0, event: heir(2) });
});

test("a computer stands in for someone who is away, unless everyone is", () => {
  const table = pair(TIMED).start();
  while (table.toAct === "Ada") table.step();
  expect(duty(table, [2])).toEqual({ due: 30_000, level: "greedy", cover: "stand-in" });
  expect(duty(table, [1, 2])).toBeNull();
  expect(duty(table.must("Ben", { type: "leave" }))).toMatchObject({
    due: 3000,
    cover: "stand-in",
  });
});

test("a computer's seat is played at its own level", () => {
  const table = new PureTable(["Ada"]).must("Ada", { type: "add-computer", level: "perfect" });
  table.start();
  while (table.toAct === "Ada") table.step();
  expect(duty(table)).toEqual({ due: 3000, level: "perfect" });
});

test("the timer runs for a whole turn, and afresh after an outage", () => {
  const table = pair({ turnSeconds: 20 }).start();
  table.now += 5000;
  table.step();
  expect(duty(table)).toMatchObject({ due: 15_000, cover: "timer" });
  table.now += 60_000;
  expect(duty(table, [], table.now)).toMatchObject({ due: 20_000 });
});

test("once the time is up, picking and taking back cannot hold up the table", () => {
  const table = pair({ turnSeconds: 20 }).start();
  const playByTimer = (move) =>
    table.store(act(table.match, table.state.seed, move, "timer").value);
  table.now += 20_000;
  playByTimer({ dice: 2 });
  expect(table.match.actions).toMatchObject([{ cover: "timer" }]);
  expect(duty(table).due).toBe(1000);
  expect(duty(table.must("Ada", { type: "pick", tiles: [1] })).due).toBe(0);
  playByTimer({ tiles: legalMoves(table.match.game)[0] });
  expect(table.ask("Ada", { type: "take-back" })).toBe("nothing-to-take-back");
});

test("a seat that never commits is left out, but one that never reveals calls the match off", () => {
  const table = new PureTable(["Ada", "Ben", "Cy"], TIMED).must("Ada", { type: "start" });
  table.commit("Ada").commit("Ben");
  expect(duty(table)).toEqual({ due: 10_000, event: { type: "sealed" } });
  table.store(duty(table));
  const stop = { type: "stopped", reason: "silent-seat", seed: table.state.seed };
  expect(duty(table.reveal("Ben"))).toEqual({ due: 30_000, event: stop });
  table.store(duty(table));
  expect(duty(table)).toBeNull();
});

test("a deserted or endless match ends with its seed revealed", () => {
  const deserted = pair().start().must("Ada", { type: "leave" }).must("Ben", { type: "leave" });
  expect(duty(deserted).event).toMatchObject({ reason: "deserted", seed: deserted.state.seed });
  const endless = pair().start();
  endless.state = { ...endless.state, table: { ...endless.table, position: MAX_POSITION } };
  expect(duty(endless).event).toMatchObject({ reason: "too-long", seed: endless.state.seed });
});

test("a reload does not restart the turn timer", () => {
  const table = pair({ turnSeconds: 60 }).start();
  table.now += 50_000;
  const justBack = { awaySince: () => null, servedSince: 0, watchedSince: table.now };
  expect(nextDuty(table.state, justBack, PACE).due - table.now).toBe(10_000);
});

test("at a table that waits, absence brings no stand-in and no new host", () => {
  const table = pair();
  expect(duty(table, [1])).toBeNull();
  expect(duty(table.start(), [1])).toBeNull();
  table.must("Ada", { type: "stop" }).must("Ada", { type: "set-up", ...TIMED });
  expect(duty(table.start(), [1])).toMatchObject({ event: { type: "host-changed" } });
});

test("at a table that waits, the dice are mixed by those who are there", () => {
  const table = pair().must("Ada", { type: "start" });
  expect(duty(table, [2]).due).toBe(10_000);
  expect(duty(table.commit("Ada"), [2])).toEqual({ due: 0, event: { type: "sealed" } });
  // A seat that has committed is waited for, unless it has left.
  expect(duty(table.commit("Ben").reveal("Ada"), [2])).toBeNull();
  expect(duty(table.must("Ben", { type: "leave" })).event.reason).toBe("silent-seat");
});

test("a stand-in that is asked for plays one turn, and only for someone who is away", () => {
  const table = pair({ rules: { format: "rounds" } }).start();
  expect(table.ask("Ben", { type: "stand-in" })).toBe("not-away");
  table.away = [1];
  expect(table.ask("Watcher", { type: "stand-in" })).toBe("not-seated");
  table.must("Ben", { type: "stand-in" });
  expect(table.match.actions).toMatchObject([{ cover: "stand-in" }]);
  while (table.toAct === "Ada") {
    const { level, cover } = duty(table, [1]);
    table.store(
      act(table.match, table.state.seed, choose(level, table.match.game, table.random), cover)
        .value,
    );
  }
  while (table.toAct === "Ben") table.step();
  expect(duty(table, [1])).toBeNull();
});

test("a host can hand over to a person, and be taken over from only while away", () => {
  const table = pair().must("Ada", { type: "add-computer", level: "greedy" });
  expect(table.ask("Ben", { type: "take-over" })).toBe("not-away");
  expect(table.ask("Ben", { type: "hand-over", member: 2 })).toBe("not-host");
  expect(table.ask("Ada", { type: "hand-over", member: 3 })).toBe("no-such-member");
  expect(table.must("Ada", { type: "hand-over", member: 2 }).table.host).toBe(2);
  table.away = [2];
  expect(table.must("Ada", { type: "take-over" }).table.host).toBe(1);
});

describe("where the dice pass after every roll", () => {
  const passing = (settings) => pair({ rules: { pass: "roll" }, ...settings }).start();

  test("the timer runs for each roll, and a take-back gains no time", () => {
    const table = passing({ turnSeconds: 20 }).step();
    for (const due of [14_000, 8000, 2000, 0]) {
      table.now += 6000;
      expect(table.step().toAct).toBe("Ben");
      expect(duty(table)).toMatchObject({ due: 20_000, cover: "timer" });
      expect(duty(table.must("Ada", { type: "take-back" }))).toMatchObject({ due });
    }
  });

  test("a stand-in acts only for the player who is away", () => {
    const table = passing(TIMED);
    expect(duty(table, [2]).cover).toBe("timer");
    expect(duty(table.step().step(), [2])).toMatchObject({ due: 30_000, cover: "stand-in" });
  });

  test("a stand-in that is asked for does not go on with the next player's roll", () => {
    const table = passing({});
    table.away = [1];
    const { cover } = duty(table.must("Ben", { type: "stand-in" }), [1]);
    const [tiles] = legalMoves(table.match.game);
    table.store(act(table.match, table.state.seed, { tiles }, cover).value);
    expect([cover, table.toAct, duty(table, [2])]).toEqual(["stand-in", "Ben", null]);
  });
});
