import { expect, test } from "vitest";
import { nextStep } from "../../test-support/group-client.js";
import { pureGroup } from "../../test-support/pure-group.js";
import { digestOf } from "../record/digest.js";
import { setOf } from "../rules/box/tiles.js";
import { applyAction, legalMoves, startGame } from "../rules/game.js";
import { PRESETS } from "../rules/presets.js";
import { planFor } from "../solver/turn-plan.js";
import { bestScore, triesOf } from "./challenge.js";
import { challengeView, tryView } from "./views/challenges.js";

const seed = digestOf("a challenge");

function challenge(rules = {}, turns = 1) {
  const office = pureGroup(["Ada", "Bo", "Cy"]);
  office.send("challenge-set", { rules, turns, seed, best: 7 });
  const [set] = office.group.challenges;
  const tryOf = (person) => triesOf(office.group, set).get(person);
  const step = (person, move) =>
    office.send("shut" in move ? "shut" : "rolled", { challenge: 1, person, ...move });
  function play(person, choose = (_game, move) => move) {
    for (;;) {
      const move = nextStep({ rules: set.rules, actions: tryOf(person)?.actions ?? [] });
      if (!move) return tryOf(person);
      const game = tryOf(person)?.game ?? startGame(set.rules, 1);
      expect(step(person, { ...move, ...choose(game, move) })).toBe("new");
    }
  }
  const seenBy = (role, person?) => challengeView(office.group, set, role, person);
  return { ...office, rules: set.rules, tryOf, step, play, seenBy };
}

/** Each turn's rolls. */
function rollsOf(rules, actions) {
  const turns = [[]];
  let game = startGame(rules, 1);
  for (const action of actions) {
    if (action.roll) turns.at(-1).push(action.roll);
    game = applyAction(game, action).value;
    if (game.endedTurn && !game.outcome) turns.push([]);
  }
  return turns;
}

test.each(Object.entries(PRESETS))(
  "under %s, each turn has the same dice however it is played",
  (_, preset) => {
    const { rules, play } = challenge(preset, 3);
    const plan = planFor(rules, "score");
    const worst = play(1, (game) => (game.roll ? { shut: legalMoves(game).at(-1) } : {}));
    const best = play(2, ({ open, roll }) =>
      roll
        ? { shut: plan.rankMoves(setOf(open), roll)[0].tiles }
        : { dice: plan.rankDice(setOf(open))[0].dice },
    );
    expect(bestScore(rules, seed)).toBe(best.game.totals[0]);
    const [some, others] = [worst, best].map(({ actions }) => rollsOf(rules, actions));
    expect([some.length, others.length]).toEqual([3, 3]);
    for (const [turn, rolls] of some.entries()) {
      for (const [index, other] of others[turn].slice(0, rolls.length).entries()) {
        expect(rolls[index].slice(0, other.length)).toEqual(other.slice(0, rolls[index].length));
      }
    }
  },
);

test("no step can be taken twice, ahead or back, under any name", () => {
  const { step, tryOf, play, send } = challenge();
  expect(step(1, { index: 0, dice: 1 })).toBe("illegal");
  expect(step(1, { index: 0, dice: 2 })).toBe("new");
  expect(step(1, { index: 0, dice: 2 })).toBe("none");
  expect(step(1, { index: 1, dice: 2 })).toBe("illegal");
  expect(step(1, { index: 2, dice: 2 })).toBe("none");
  send("merged", { person: 1, into: 2 });
  expect(step(2, { index: 0, dice: 2 })).toBe("none");
  const { length } = play(2).actions;
  send("removed", { person: 2 });
  send("readmitted", { person: 2 });
  for (const index of [0, length]) expect(step(2, { index, dice: 2 })).toBe("none");
  expect(tryOf(2).actions).toHaveLength(length);
});

test("scores and best play's are shown after finishing, or once the challenge is closed", () => {
  const { play, seenBy, send, step } = challenge();
  const score = play(1).game.totals[0];
  const scores = [{ person: 1, rank: 1, score, turns: [score] }];
  step(2, { index: 0, dice: 2 });
  expect(seenBy("member", 1)).toMatchObject({ scores, best: 7, finished: [1], playing: [2] });
  for (const role of ["member", "organiser"])
    expect(seenBy(role, 2)).toMatchObject({ scores: null, best: null });
  expect(seenBy("watch", 1)).toMatchObject({ scores, best: null });
  send("challenge-closed", { challenge: 1 });
  expect(seenBy("member", 3)).toMatchObject({ scores, best: 7 });
  expect(step(3, { index: 0, dice: 2 })).toBe("challenge-closed");
});

test("a finished try shows its rolls only to whoever ended it, until the challenge is closed", () => {
  const { group, play, send } = challenge();
  const { length } = play(1).actions;
  const recordFor = (role, hasJustPlayed = false) =>
    tryView(group, group.challenges[0], group.people.get(1), role, hasJustPlayed).record;
  expect([recordFor("member"), recordFor("organiser")]).toEqual([null, null]);
  expect(recordFor("member", true).actions).toHaveLength(length);
  send("challenge-closed", { challenge: 1 });
  expect(recordFor("member").actions).toHaveLength(length);
});
