import { expect, test } from "vitest";
import { PureTable } from "../../e2e/support/pure-table.js";
import { legalMoves } from "../rules/game.js";
import { nextDuty } from "./duties.js";
import { act } from "./play.js";
import { MAX_POSITION } from "./private-table.js";

const PACE = { awayAfter: 30_000, computerPause: 1000 };
const pair = (settings?) => new PureTable(["Ada", "Ben"], settings);

/** The next duty, with its time counted from now. `away` lists members who left just now. */
function duty(table: PureTable, away: number[] = [], servedSince = 0) {
  const awaySince = (member: number) => (away.includes(member) ? table.now : null);
  const next = nextDuty(table.state, { awaySince, servedSince }, PACE);
  return next && { ...next, due: Math.max(0, next.due - table.now) };
}

test("with everyone there and no timer, a table waits", () => {
  expect(duty(pair())).toBeNull();
  expect(duty(pair().start())).toBeNull();
});

test("a host who is away or has left is followed by someone who is there", () => {
  const table = new PureTable(["Ada", "Ben", "Cy"]);
  const heir = (member) => ({ type: "host-changed", member });
  expect(duty(table, [1, 2])).toEqual({ due: 30_000, event: heir(3) });
  expect(duty(table.must("Ada", { type: "leave" }))).toEqual({ due: 0, event: heir(2) });
});

test("a computer stands in for someone who is away, unless everyone is", () => {
  const table = pair().start();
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
  const table = new PureTable(["Ada", "Ben", "Cy"]).must("Ada", { type: "start" });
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
