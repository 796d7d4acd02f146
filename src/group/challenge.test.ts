import { expect, test } from "vitest";
import { nextStep } from "../../test-support/group-client.js";
import { pureGroup } from "../../test-support/pure-group.js";
import { digestOf } from "../record/digest.js";
import { setOf } from "../rules/box/tiles.js";
import { applyAction, legalMoves, startGame } from "../rules/game.js";
import { PRESETS } from "../rules/presets.js";
import { planFor } from "../solver/turn-plan.js";
import { bestScore, triesOf } from "./challenge.js";
import { challengeView } from "./views/challenges.js";

const HIDDEN = { scores: null, best: null };
const seed = digestOf("a challenge");

function challenge(rules = {}, turns = 1) {
  const office = pureGroup(["Ada", "Bo", "Cy"]);
  office.send("challenge-set", { rules, turns, seed, best: 7 });
  const [set] = office.group.challenges;
  const tryOf = (person) => triesOf(office.group, set).get(person);
  const step = (person, move) =>
    office.send("shut" in move ? "shut" : "rolled", {
      challenge: 1,
      person,
      profiles: [`of ${person}`],
      ...move,
    });
  function play(person, choose = (_game, move) => move) {
    for (;;) {
      const move = nextStep({ rules: set.rules, actions: tryOf(person)?.actions ?? [] });
      if (!move) return tryOf(person);
      const game = tryOf(person)?.game ?? startGame(set.rules, 1);
      expect(step(person, { ...move, ...choose(game, move) })).toBe("new");
    }
  }
  const seenBy = (role, ...people) =>
    challengeView(
      office.group,
      set,
      role,
      people.map((id) => `of ${id}`),
    );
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
  expect(step(2, { index: 0, dice: 2 })).toBe("not-your-try");
  const { length } = play(2, () => ({ profiles: ["of 1"] })).actions;
  send("removed", { person: 2 });
  send("readmitted", { person: 2 });
  for (const index of [0, length])
    expect(step(2, { index, dice: 2, profiles: ["of 1"] })).toBe("none");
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
  expect([seenBy("watch", 1), seenBy("member"), seenBy("member", 1, 2)]).toMatchObject([
    HIDDEN,
    HIDDEN,
    HIDDEN,
  ]);
  send("challenge-closed", { challenge: 1 });
  expect(seenBy("member", 3)).toMatchObject({ scores, best: 7 });
  expect(step(3, { index: 0, dice: 2 })).toBe("challenge-closed");
});

test("the big screen gets the scores when everyone has finished", () => {
  const { play, seenBy } = challenge();
  for (const person of [1, 2, 3]) {
    expect(seenBy("watch")).toMatchObject(HIDDEN);
    play(person);
  }
  expect(seenBy("watch")).toMatchObject({ scores: { length: 3 }, best: 7 });
});

test("a merge or a removal opens no scores, and hides no try", () => {
  const { play, seenBy, send, step } = challenge();
  send("joined", { names: ["Di"] });
  play(1);
  for (const person of [2, 3]) step(person, { index: 0, dice: 2 });
  send("merged", { person: 2, into: 1 });
  send("removed", { person: 3 });
  expect(seenBy("member", 2)).toMatchObject({ ...HIDDEN, finished: [1], playing: [2, 3] });
  expect(step(4, { index: 0, dice: 2, profiles: ["of 3"] })).toBe("second-try");
});
