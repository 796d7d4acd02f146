import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyRules } from "../../test-support/arbitraries.js";
import { contributionOf, PureTable } from "../../test-support/pure-table.js";
import { firstMove } from "../../test-support/table-client.js";
import { digestOf } from "../record/digest.js";
import { checkRecord } from "../record/record.js";
import { legalMoves } from "../rules/game.js";
import { playersView } from "./players-view.js";
import { MAX_POSITION } from "./private-table.js";
import { checkProof } from "./proof.js";
import { matchRecord } from "./state.js";

const pair = () => new PureTable(["Ada", "Ben"]);

describe("the lobby", () => {
  test("seats two to eight", () => {
    const table = new PureTable(["Ada"]);
    expect(table.ask("Ada", { type: "start" })).toBe("too-few-players");
    for (let i = 0; i < 7; i++) table.must("Ada", { type: "add-computer", level: "casual" });
    expect(new Set(table.table.members.map(({ name }) => name)).size).toBe(8);
    expect(table.ask("Ben", { type: "sit", name: "Ben" })).toBe("table-full");
    expect(table.ask("Ada", { type: "add-computer", level: "casual" })).toBe("table-full");
  });

  test.each([
    [" ada ", "name-taken"],
    ["You", "name-taken"],
    ["  ", "illegal"],
    ["\u200b \u3164", "illegal"],
    ["Ada\u0000\n", "name-taken"],
    ["x".repeat(25), "illegal"],
    ["<b>'; drop table", "done"],
  ])("answers the name %j with %s", (name, answer) => {
    expect(pair().ask("Cy", { type: "sit", name })).toBe(answer);
  });

  test.each([
    { type: "offer-seat", code: "CDFG2346", member: 1 },
    { type: "stop" },
    { type: "remove", member: 1 },
    { type: "set-up", rules: {} },
    { type: "add-computer", level: "random" },
  ])("leaves $type to the host", (request) => {
    expect(pair().ask("Ben", request)).toBe("not-host");
    expect(pair().ask("a watcher", request)).toBe("not-seated");
  });

  test("any player starts a match at a table that waits, and only the host with a timer", () => {
    expect(pair().ask("Ben", { type: "start" })).toBe("done");
    expect(pair().ask("a watcher", { type: "start" })).toBe("not-seated");
    const timed = new PureTable(["Ada", "Ben"], { turnSeconds: 30 });
    expect(timed.ask("Ben", { type: "start" })).toBe("not-host");
  });

  test("a player who cannot reveal may call a match off, but only while it waits for that", () => {
    const giveUp = { type: "stop", cannotReveal: true };
    const table = pair().must("Ada", { type: "start" }).commit("Ada").commit("Ben").reveal("Ada");
    expect(table.ask("Ada", giveUp)).toBe("stale");
    expect(table.must("Ben", giveUp).match.stopped).toBe("silent-seat");
    expect(pair().start().ask("Ada", giveUp)).toBe("stale");
  });

  test("a removed player's token opens nothing", () => {
    const table = pair().must("Ada", { type: "remove", member: 2 });
    expect(table.ask("Ben", { type: "leave" })).toBe("not-seated");
  });

  test("a rematch keeps the table, and has a fresh seed", () => {
    const table = pair().start().finish();
    const first = table.match;
    table.must("Ada", { type: "set-up", rules: { tiles: 12 } }).start();
    expect(table.table.previous).toBe(first);
    expect(table.match.game.open).toHaveLength(12);
    expect(table.match.seedCommitment).not.toBe(first.seedCommitment);
  });

  test("wins stay with their players through a stopped match and a newcomer", () => {
    const table = pair().start().finish();
    const wins = [0, 1].map((seat) => Number(table.match.game.outcome.winners.includes(seat)));
    table.start().must("Ada", { type: "stop" });
    table.must("Ada", { type: "add-computer", level: "casual" }).start();
    expect(table.match.earlierWins).toEqual([...wins, 0]);
  });
});

describe("play", () => {
  test("names the cause of a refusal", () => {
    const table = pair();
    expect(table.ask("Ada", { type: "roll", dice: 2 })).toBe("no-match");
    table.start();
    expect(table.ask("Ben", { type: "roll", dice: 2 })).toBe("out-of-turn");
    expect(table.ask("Ada", { type: "roll", dice: 1 })).toBe("illegal");
    expect(table.ask("Ada", { type: "roll", dice: 2, at: 2 })).toBe("stale");
    expect(table.ask("Ada", { type: "roll", dice: 2, at: 999 })).toBe("stale");
    expect(table.ask("Ada", { type: "roll", dice: [6, 6] })).toBe("bad-message");
    expect(table.ask("Ada", { type: "pick", tiles: [1] })).toBe("bad-pick");
    expect(table.ask("Cy", { type: "sit", name: "Cy" })).toBe("match-under-way");
    expect(table.ask("Ada", { type: "set-up", rules: {} })).toBe("match-under-way");
  });

  test("what others do meanwhile does not make a move stale", () => {
    const table = pair().start();
    const at = table.table.position;
    table.must("Ben", { type: "offer-seat", code: "CDFG2346" }).must("Ben", { type: "leave" });
    expect(table.ask("Ada", { type: "roll", dice: 2, at })).toBe("done");
  });

  test("a shut can be taken back until the next roll, which stays the same", () => {
    const table = pair().start().step();
    const rolled = table.state;
    expect(table.ask("Ada", { type: "take-back" })).toBe("nothing-to-take-back");
    const next = table.step().step().match.actions[2];
    expect(table.ask(table.toAct, { type: "take-back" })).toBe("nothing-to-take-back");

    table.state = rolled;
    table.step().must("Ada", { type: "take-back" });
    expect(table.match.game).toEqual(rolled.table.match.game);
    expect(table.ask("Ada", { type: "take-back" })).toBe("nothing-to-take-back");
    table.must("Ada", { type: "shut", tiles: legalMoves(table.match.game).at(-1) }).step();
    expect(table.match.actions[2]).toEqual(next);
  });

  test("the seed is hidden until the end, also of a stopped match", () => {
    const table = pair().start().step();
    expect(JSON.stringify(table.table)).not.toContain(table.state.seed);
    table.must("Ada", { type: "stop" });
    expect(checkProof(matchRecord(table.match)).value).toEqual({ rolls: 1, contributors: [0, 1] });
  });

  test("a worn-out table takes no more", () => {
    const table = pair();
    table.state = { ...table.state, table: { ...table.table, position: MAX_POSITION } };
    expect(table.ask("Ada", { type: "start" })).toBe("table-worn-out");
  });

  test("under any rules a match gives a legal record whose proof holds", () => {
    const property = fc.property(anyRules, fc.integer(), (rules, seed) => {
      const table = new PureTable(["Ada", "Ben", "Cy"], { rules }, seed).start().finish();
      const record = checkRecord(JSON.parse(JSON.stringify(matchRecord(table.match))));
      expect(checkProof(record.value).ok).toBe(true);
    });
    fc.assert(property, { numRuns: 20 });
  });
});

describe("mixing the dice", () => {
  const started = () => new PureTable(["Ada", "Ben", "Cy"]).must("Ada", { type: "start" });
  const other = digestOf("another contribution");

  test("seats commit at the same time", () => {
    const table = started();
    const at = table.table.position;
    table.commit("Ada");
    expect(table.ask("Ben", { type: "commit", commitment: other, at })).toBe("done");
    expect(table.ask("Cy", { type: "commit", commitment: other, at: at - 1 })).toBe("stale");
  });

  test("nobody reveals early, commits twice or late, or reveals something else", () => {
    const table = started().commit("Ada").commit("Ben");
    const reveal = { type: "reveal", contribution: contributionOf("Ada") };
    expect(table.ask("Ada", reveal)).toBe("commitments-open");
    expect(table.ask("Ada", { type: "commit", commitment: other })).toBe("commitments-closed");
    table.store({ event: { type: "sealed" } });
    table.reveal("Ben");
    expect(table.ask("Cy", { type: "commit", commitment: other })).toBe("commitments-closed");
    expect(table.ask("Cy", { ...reveal, contribution: other })).toBe("wrong-contribution");
    expect(table.ask("Ada", { ...reveal, contribution: other })).toBe("wrong-contribution");
    expect(table.ask("Ada", { type: "roll", dice: 2 })).toBe("no-match");
    expect(table.reveal("Ada").match.phase).toBe("playing");
  });

  test("removing a seat that has committed does not remove its commitment", () => {
    const table = started().commit("Ada").commit("Ben").commit("Cy").reveal("Ada").reveal("Ben");
    table.must("Ada", { type: "remove", member: 3 });
    expect(table.match.phase).toBe("revealing");
  });
});

describe("moving a seat", () => {
  const offer = { type: "offer-seat", code: "CDFG2346" };
  const claim = { type: "claim-seat", code: "cdfg 2346" };

  test("the new device takes over, once", () => {
    const table = pair().start().must("Ada", offer);
    expect(table.ask("tablet", { ...claim, code: "CDFG2347" })).toBe("bad-move-code");
    expect(table.ask("Ben", claim)).toBe("already-seated");
    table.must("tablet", claim);
    expect(table.ask("laptop", claim)).toBe("bad-move-code");
    expect(table.ask("Ada", { type: "roll", dice: 2 })).toBe("not-seated");
    expect(table.ask("tablet", { type: "roll", dice: 2 })).toBe("done");
  });

  test("the host gives a seat back for all to see, and the lost phone is shut out", () => {
    const table = pair()
      .start()
      .finish()
      .must("Ada", { ...offer, member: 2 });
    expect(table.table.givenBack).toEqual({ 2: "offered" });
    table.now += 6 * 86_400_000;
    expect(table.must("new phone", claim).table.givenBack).toEqual({ 2: "taken" });
    expect(table.ask("laptop", claim)).toBe("bad-move-code");
    expect(table.ask("Ben", { type: "start" })).toBe("not-seated");
    const view = (name) => playersView(table.state, digestOf(name), 0).value;
    expect(view("Ben")).toMatchObject({ call: null, company: [], matches: [] });
    expect(view("new phone")).toMatchObject({ company: ["Ada", "Ben"], matches: [{ seat: 1 }] });
  });

  test("the host's link lasts a week, and is never for a computer's seat", () => {
    const table = pair().must("Ada", { type: "add-computer", level: "casual" });
    expect(table.ask("Ada", { ...offer, member: 3 })).toBe("no-such-member");
    table.must("Ada", { ...offer, member: 2 }).now += 7 * 86_400_000;
    expect(table.ask("new phone", claim)).toBe("bad-move-code");
  });

  test("not after five minutes, nor while the dice are mixed", () => {
    const table = pair().must("Ada", offer).must("Ada", { type: "start" });
    expect(table.ask("tablet", claim)).toBe("mixing-dice");
    table.now += 5 * 60_000;
    expect(table.ask("tablet", claim)).toBe("bad-move-code");
  });
});

test("whatever is asked in whatever order, a repeat has no second effect", () => {
  const requests = (table, name) => [
    { type: "sit", name },
    { type: "leave" },
    { type: "start" },
    { type: "stop" },
    { type: "remove", member: 3 },
    { type: "set-up", rules: { tiles: 6 } },
    { type: "add-computer", level: "random" },
    { type: "offer-seat", code: "CDFG2346" },
    { type: "claim-seat", code: "CDFG2346" },
    { type: "commit", commitment: digestOf(contributionOf(name)) },
    { type: "reveal", contribution: contributionOf(name) },
    { type: "pick", tiles: [1] },
    { type: "take-back" },
    ...Array(9).fill(table.match?.phase === "playing" ? firstMove(table.match) : { type: "start" }),
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom("Ada", "Ben", "Cy"), fc.nat(21)), {
    minLength: 40,
  });
  fc.assert(
    fc.property(fc.boolean(), steps, (isStarted, chosen) => {
      const table = isStarted ? pair().start() : pair();
      const done = [];
      for (const [name, index] of chosen) {
        const request = { ...requests(table, name)[index], at: table.table.position };
        if (table.ask(name, request) === "done") done.push([name, request]);
        const { position } = table.table;
        for (const repeat of done) table.ask(...repeat);
        expect(table.table.position).toBe(position);
      }
    }),
    { numRuns: 40 },
  );
});
