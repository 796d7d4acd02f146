import fc from "fast-check";
import { expect, test } from "vitest";
import { anyMatch } from "../../../../test-support/arbitraries.js";
import { applyAction, legalMoves, newGame, unwrap } from "../../../index.js";
import { replayRecord } from "../../../record/record.js";
import { parseRules } from "../../../rules/parse-rules.js";
import { describePicked } from "../../../text/play.js";
import { judgeTap } from "../work-it-out/judge.js";
import { isWholeMove, tapTile, unusableTiles } from "./picking.js";

test("every legal move can be tapped in, and no taps make an illegal one", () => {
  fc.assert(
    fc.property(
      anyMatch(1),
      fc.boolean(),
      fc.array(fc.nat(13), { minLength: 8 }),
      (record, workItOut, taps) => {
        const judge = workItOut ? judgeTap : tapTile;
        replayRecord(record, (game, action) => {
          if (!action.shut) return;
          // Highest first, but a front tile before any that it may cover.
          const order = action.shut.toSorted((a, b) => Number(a > 100) - Number(b > 100) || b - a);
          const tapped = order.reduce((tap, tile) => judge(game, tap.picked, tile), {
            picked: [],
          });
          const isWaiting = legalMoves(game).some(
            (move) => move.length > order.length && order.every((tile) => move.includes(tile)),
          );
          expect(tapped).toEqual({ [isWaiting ? "picked" : "shut"]: action.shut });

          let picked = [];
          for (const tile of taps) {
            const tap = judge(game, picked, tile);
            if (tap.shut) expect(legalMoves(game)).toContainEqual(tap.shut);
            picked = tap.picked ?? [];
          }
        });
      },
    ),
  );
});

const rolled = (rules) => unwrap(applyAction(newGame(rules), { roll: [3, 5] }));

test("a pick rules out the tiles that cannot go with it", () => {
  expect(unusableTiles(rolled({}), [])).toEqual([9]);
  expect(unusableTiles(rolled({}), [2])).toEqual([3, 4, 7, 8, 9]);
});

test.each([
  [{}, [2], 7, "2 + 7 makes 9, which is more than 8"],
  [{}, [], 9, "9 is more than 8"],
  [{ shut: "two" }, [1], 2, "1 + 2 makes 3, which is less than 8"],
  [{ shut: "dice" }, [1], 7, "1 is not on a die, and it is not the total."],
  [{ shut: "one" }, [], 4, "4 is not on a die, and it is not the total."],
])("working it out under %j, %j and %i is explained", (rules, picked, tile, words) => {
  expect(judgeTap(rolled(rules), picked, tile)).toEqual({
    picked: [],
    isWrong: true,
    remark: expect.stringContaining(words),
  });
});

test("one die’s tile waits while the other die’s could join it", () => {
  const game = rolled({ shut: "faces" });
  expect(tapTile(game, [], 3)).toEqual({ picked: [3] });
  expect(isWholeMove(game, [3])).toBe(true);
  expect(tapTile(game, [3], 5)).toEqual({ shut: [3, 5] });
  expect(tapTile(game, [], 8)).toEqual({ shut: [8] });
  expect(tapTile({ ...game, open: [3, 8] }, [], 3)).toEqual({ shut: [3] });
});

test("a total waits while its tiles could grow into another", () => {
  const game = rolled({ operations: ["add", "subtract", "multiply"] });
  expect(tapTile(game, [], 2)).toEqual({ picked: [2] });
  expect(describePicked(game, [2])).toBe("Add 6 or 13 more, or shut only 2.");
  expect(describePicked(game, [7])).toBe("1 or 8 more to go.");
  expect(describePicked(game, [9])).toBe("6 more to go.");
  expect(tapTile({ ...game, open: [2, 9] }, [], 2)).toEqual({ shut: [2] });
});

test.each([false, true])("a covered tile is explained (working it out: %s)", (workItOut) => {
  expect((workItOut ? judgeTap : tapTile)(rolled({ rows: 2 }), [], 108)).toEqual({
    picked: [],
    remark: "The back 8 is covered until the 2 in front of it is shut.",
  });
});

test("a back tile that falls with its front tile is picked after it, and let go with it", () => {
  const game = rolled({ rows: 2, tiles: 6, backTiles: "same-roll" });
  expect(tapTile(game, [], 105).remark).toContain("Pick the 2 in front of it first.");
  expect(tapTile(game, [2], 105)).toEqual({ picked: [2, 105] });
  expect(tapTile(game, [2, 105], 2)).toEqual({ picked: [] });
  expect(tapTile(game, [2, 105], 1)).toEqual({ shut: [1, 2, 105] });
});

test.each(["any", "two", "dice", "one", "faces"])(
  "under %s, no wrong pick names a tile that would do",
  (shut) => {
    for (const rows of [1, 2]) {
      const rules = parseRules({ shut, rows });
      if (!rules.ok) continue;
      const game = rolled(rules.value);
      for (const picked of [[], [1], [2]]) {
        for (const tile of [4, 6, 7, 9]) {
          const { remark = "" } = judgeTap(game, picked, tile);
          const tried = [...picked, tile];
          // The total may be named only beside the player's own sum: they have found it themselves.
          const rest = remark.replace(/(more|less) than 8/, "").replace(/makes \d+/, "");
          expect(tried).toEqual(expect.arrayContaining((rest.match(/\d+/g) ?? []).map(Number)));
        }
      }
    }
  },
);
