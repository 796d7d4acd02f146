import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PureTable } from "../../test-support/pure-table.js";
import { describeProofFault } from "../cli/commands/verify.js";
import { digestOf } from "../record/digest.js";
import { dueFrom, judgeDice, newDiceNotes, observe } from "./dice-notes.js";
import { diceKey, rollAt } from "./fair-dice.js";
import { checkProof } from "./proof.js";
import { matchRecord } from "./state.js";

const OTHER = digestOf("something else");

describe("the dice", () => {
  test("follow the documented recipe, worked here with Node's own SHA-256", () => {
    const sha = (text) => createHash("sha256").update(text).digest();
    const [seed, contribution] = ["a".repeat(64), "b".repeat(64)];
    const key = sha(`shut-the-box-dice-1 ${seed} ${contribution} -`).toString("hex");
    const faces = [0, 1].map((word) => (sha(`${key} 7 ${word}`).readUInt32BE() % 6) + 1);
    expect(rollAt(diceKey(seed, [contribution, null]), 7, 2)).toEqual(faces);
  });

  test("show all 36 pairs evenly", () => {
    const counts = Array(36).fill(0);
    for (let index = 0; index < 18_000; index++) {
      const [first, second] = rollAt(OTHER, index, 2);
      counts[first * 6 + second - 7]++;
    }
    const chiSquare = counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
    // The 99.9th percentile with 35 degrees of freedom.
    expect(chiSquare).toBeLessThan(66.6);
  });
});

describe("a proof", () => {
  const record = matchRecord(new PureTable(["Ada", "Ben"]).start().finish().match);
  const { proof } = record;
  const withProof = (changes) => checkProof({ ...record, proof: { ...proof, ...changes } });

  test("holds for the match as it was played", () => {
    const rolls = record.actions.filter((action) => "roll" in action).length;
    expect(checkProof(record).value).toEqual({ rolls, contributors: [0, 1] });
  });

  test("fails if any one die is changed", () => {
    for (const [index, { roll }] of record.actions.entries()) {
      for (const die of roll?.keys() ?? []) {
        const actions = record.actions.with(index, { roll: roll.with(die, (roll[die] % 6) + 1) });
        expect(describeProofFault(checkProof({ ...record, actions }).error)).toMatch(
          `action ${index + 1}: the roll`,
        );
      }
    }
  });

  test.each([
    [{ seed: OTHER }, "the seed is not the one"],
    [{ seed: OTHER, seedCommitment: digestOf(OTHER) }, "the roll is"],
    [{ contributions: proof.contributions.with(1, OTHER) }, "player 2: the contribution"],
    [{ contributions: proof.contributions.with(0, null) }, "player 1: the contribution"],
    [{ contributions: [null, null], commitments: [null, null] }, "the roll is"],
    [{ contributions: [] }, "for each player"],
    [{ seed: undefined }, '"seed" in its dice proof is missing'],
    [{ version: 2 }, "newer release"],
  ])("fails with %j", (changes, cause) => {
    expect(describeProofFault(withProof(changes).error)).toMatch(cause);
  });

  test("does not cover a turn played without its dice", () => {
    expect(describeProofFault(checkProof({ ...record, actions: [{ open: [] }] }).error)).toMatch(
      "without the dice",
    );
  });

  test("of any other shape is refused, and never throws", () => {
    const field = fc.constantFrom(...Object.keys(proof).filter((name) => name !== "version"));
    fc.assert(
      fc.property(field, fc.jsonValue(), (name, value) => {
        expect(withProof({ [name]: value }).ok).toBe(false);
        expect(checkProof({ ...record, proof: value }).ok).toBe(false);
      }),
    );
  });
});

describe("a device as a witness", () => {
  /** Ben's device has revealed; Ada, who runs the server, has not. */
  function revealed() {
    const table = new PureTable(["Ada", "Ben"]).must("Ada", { type: "start" });
    let ben = newDiceNotes(table.match, 1, "salt");
    table.must("Ben", dueFrom(ben, table.match));
    ben = observe(ben, table.match);
    expect(dueFrom(ben, table.match)).toBeNull();
    const beforeAda = table.state;
    ben = observe(ben, table.commit("Ada").match);
    table.must("Ben", dueFrom(ben, table.match));
    return { table, ben, beforeAda };
  }

  test("vouches for an honest match; a device that missed the draw does not", () => {
    const { table, ben } = revealed();
    table.reveal("Ada").finish();
    expect(judgeDice(table.match, ben).value.witnessed).toBe(true);
    expect(judgeDice(table.match, undefined).value.witnessed).toBe(false);
  });

  test("catches a host who chooses again after the reveal, though the file is consistent", () => {
    const { table, ben, beforeAda } = revealed();
    table.state = beforeAda;
    table.must("Ada", { type: "commit", commitment: digestOf(OTHER) });
    expect(dueFrom(observe(ben, table.match), table.match)).toBeNull();
    table.must("Ada", { type: "reveal", contribution: OTHER });
    table.must("Ben", { type: "reveal", contribution: ben.contribution }).finish();
    expect(checkProof(matchRecord(table.match)).ok).toBe(true);
    expect(judgeDice(table.match, ben).error).toEqual({ code: "terms-changed" });
  });

  test("catches a dropped commitment, and changed seats or rules", () => {
    const { table, ben } = revealed();
    const { match } = table.reveal("Ada");
    for (const changes of [
      { commitments: match.commitments.with(0, null) },
      { seats: match.seats.toReversed() },
      { game: { ...match.game, rules: { ...match.game.rules, tiles: 12 } } },
    ]) {
      expect(observe(ben, { ...match, ...changes }).contradiction).toEqual({
        code: "terms-changed",
      });
    }
  });

  test("catches a roll that is undone, but not a tab that lags", () => {
    const { table, ben } = revealed();
    const before = table.reveal("Ada").state;
    const seen = observe(ben, table.step().match);
    expect(observe(seen, before.table.match)).toBe(seen);
    table.state = before;
    table.must("Ada", { type: "stop" });
    expect(judgeDice(table.match, seen).error).toEqual({ code: "roll-changed" });
  });

  test("contributes afresh to each match", () => {
    const { table, ben } = revealed();
    table.must("Ada", { type: "stop" }).must("Ada", { type: "start" });
    expect(newDiceNotes(table.match, 1, "salt").contribution).not.toBe(ben.contribution);
  });

  test("neither reveals nor vouches if its commitment was left out", () => {
    const table = new PureTable(["Ada", "Ben"]).must("Ada", { type: "start" }).commit("Ada");
    table.store({ event: { type: "sealed" } });
    const ben = observe(newDiceNotes(table.match, 1, "salt"), table.match);
    expect(dueFrom(ben, table.match)).toBeNull();
    expect(judgeDice(table.reveal("Ada").finish().match, ben).value.witnessed).toBe(false);
  });
});
