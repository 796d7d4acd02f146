import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyMatch } from "../../test-support/arbitraries.js";
import { applyAction, describeProblem, newGame, PRESETS, replay, unwrap } from "../index.js";
import { replayRecord } from "../record/record.js";
import { sumOf } from "./box/tiles.js";
import { places } from "./match.js";
import { presetOf } from "./presets.js";

/** Open tiles of a nine-tile box that add up to `score`. */
function tilesWorth(score, highest = 9) {
  const tile = Math.min(score, highest);
  return score === 0 ? [] : [tile, ...tilesWorth(score - tile, tile - 1)];
}

const play = (game, actions) =>
  actions.reduce((now, action) => unwrap(applyAction(now, action)), game);
const after = (rules, players, scores) =>
  play(
    newGame(rules, players),
    scores.map((score) => ({ open: tilesWorth(score) })),
  );

describe("endings", () => {
  const knockout = { format: "elimination" };
  test.each([
    ["a tie is shared", {}, 3, [7, 9, 7], [0, 2]],
    ["a shut box wins at once", { format: "rounds" }, 3, [1, 0], [1]],
    ["without shutWins, play goes on", { shutWins: false }, 2, [0], undefined],
    ["two shut boxes tie", { shutWins: false }, 2, [0, 0], [0, 1]],
    ["rounds: lowest total", { format: "rounds", rounds: 2 }, 2, [1, 9, 20, 2], [1]],
    ["target: 45 does not pass", PRESETS.race, 2, [45, 3], undefined],
    ["target: 46 waits for the round", PRESETS.race, 2, [45, 3, 1], undefined],
    ["target: 46 passes", PRESETS.race, 2, [45, 3, 1, 44], [0]],
    ["target: at once", { ...PRESETS.race, targetCheck: "turn" }, 2, [45, 3, 1], [1]],
    ["elimination: 44 stays in", knockout, 2, [44, 3], undefined],
    ["elimination: 45 is out", knockout, 2, [45, 3], [1]],
    ["elimination: at once", { ...knockout, targetCheck: "turn" }, 2, [45], [1]],
    ["elimination: the lowest of the last out", knockout, 3, [45, 40, 40, 9, 8], [2]],
    ["elimination: alone, on until out", knockout, 1, [44], undefined],
    ["elimination: alone and out", knockout, 1, [44, 1], [0]],
    ["pot: most chips, not lowest total", { format: "pot" }, 2, [1, 2, 1, 2, 45, 2], [0]],
  ])("%s", (_, rules, players, scores, winners) => {
    expect(after(rules, players, scores).outcome?.winners).toEqual(winners);
  });
});

test("a rotating start skips seats that are out", () => {
  const rules = { format: "elimination", starter: "rotating" };
  const scores = [1, 45, 1, 1, 1, 1];
  const seats = scores.map((_, turns) => after(rules, 3, scores.slice(0, turns + 1)).seat);
  expect(seats).toEqual([1, 2, 2, 0, 2, 0]);
});

describe("the pot", () => {
  test("a split leaves the remainder for the next round", () => {
    expect(after(PRESETS.pub, 3, [5, 5, 9])).toMatchObject({ chips: [0, 0, -1], pot: 1 });
    expect(after(PRESETS.pub, 3, [5, 5, 9, 9, 9, 1])).toMatchObject({ chips: [-1, -1, 2], pot: 0 });
  });
  test("a shut box ends the round for a double stake", () => {
    const game = after({ ...PRESETS.pub, stake: 2 }, 3, [5, 0]);
    expect(game).toMatchObject({ chips: [-4, 8, -4], round: 1, seat: 0, outcome: null });
  });
  test("with shutWins the shutter wins, whoever has more chips", () => {
    const game = after(PRESETS.forfeit, 2, [1, 2, 1, 2, 1, 2, 1, 0]);
    expect(game).toMatchObject({ chips: [1, -1], outcome: { winners: [1] } });
    expect(places(game)).toEqual([2, 1]);
  });
});

test("a dead roll ends the turn by itself", () => {
  const game = play(newGame({}, 2), [{ roll: [1, 1] }, { shut: [2] }, { roll: [1, 1] }]);
  expect(game).toMatchObject({ seat: 1, totals: [43, 0], endedTurn: { deadRoll: [1, 1] } });
});

const eight = { roll: [3, 5] };
test.each([
  [{}, [{ shut: [8] }], "roll first"],
  [{}, [eight, eight], "must be shut for the roll of 3 and 5"],
  [{}, [{ roll: [7, 1] }], "a die shows 1 to 6, not 7"],
  [{}, [{ roll: [1, 1, 1] }], "not 3"],
  [{}, [{ roll: [4] }], "only when every open tile is 6 or less"],
  [{ tiles: 6, oneDie: "automatic" }, [eight], "require one die"],
  [{}, [eight, { shut: [] }], "at least one tile"],
  [{}, [eight, { shut: [4, 4] }], "tile 4 is repeated"],
  [{}, [eight, { shut: [13] }], "there is no tile 13"],
  [{}, [eight, { shut: [6, 1] }], "1 + 6 makes 7, but the roll is 8"],
  [{ shut: "two" }, [eight, { shut: [1, 2, 5] }], "at most two tiles"],
  [{ shut: "dice" }, [eight, { shut: [1, 7] }], "shut 8, or 3 and 5 together"],
  [{ shut: "one" }, [eight, { shut: [3, 5] }], "exactly one tile"],
  [{ shut: "one" }, [eight, { shut: [4] }], "must be 3, 5 or 8"],
  [{}, [eight, { shut: [8] }, { open: [1] }], "only at the start of a turn"],
  [{}, [{ open: [1] }, eight], "already over"],
])("under %j, %j is refused", (rules, actions, cause) => {
  const refusal = applyAction(play(newGame(rules), actions.slice(0, -1)), actions.at(-1));
  expect(describeProblem(refusal.error)).toContain(cause);
});

test("every match ends, chips and pot add up to 0, and no position is changed", () => {
  fc.assert(
    fc.property(anyMatch(40), (record) => {
      let sound = true;
      const copies = [];
      replayRecord(record, (before, _action, next) => {
        sound &&=
          sumOf(next.chips) + next.pot === 0 && (next.outcome !== null || !next.out[next.seat]);
        if (copies.length < 50) copies.push([before, JSON.stringify(before)]);
      });
      expect(sound && copies.every(([game, copy]) => JSON.stringify(game) === copy)).toBe(true);
      expect(replay(record).outcome.winners.length).toBeGreaterThan(0);
    }),
    { numRuns: 200 },
  );
});

test("presets differ from the defaults as their names say", () => {
  const differences = Object.entries(PRESETS).map(([name, rules]) => {
    const changed = Object.entries(rules).filter(
      ([rule, value]) => value !== PRESETS.classic[rule],
    );
    return `${name}: ${changed.map((pair) => pair.join("=")).join(" ")}`;
  });
  expect(differences).toEqual([
    "classic: ",
    "automatic: oneDie=automatic",
    "full-house: tiles=12",
    "two-tiles: shut=two",
    "match-the-dice: shut=dice",
    "digits: scoring=digits",
    "race: format=target shutWins=false",
    "knockout: format=elimination",
    "pub: format=pot shutWins=false rounds=5",
    "forfeit: format=pot rounds=5",
    "jackpot: shut=one oneDie=never",
    "four-sided: tiles=10 pass=roll",
    "two-rows: oneDie=automatic oneDieWhen=low-total rows=2",
    "either-die: shut=faces",
    "three-down: start=4,5,6,7,8,9",
    "best-of-three: format=wins shutWins=false starter=rotating rounds=2",
    "count-up: format=points shutWins=false target=200",
    "add-or-subtract: operations=add,subtract",
    "times-tables: tiles=12 operations=multiply",
  ]);
  expect(presetOf({ ...PRESETS.race, stake: 9 })).toBe("race");
  expect(presetOf({ ...PRESETS.race, target: 9 })).toBeUndefined();
});
