import fc from "fast-check";
import { expect, test } from "vitest";
import { anyMatch } from "../../../../e2e/support/arbitraries.js";
import { applyAction, legalMoves, newGame, unwrap } from "../../../index.js";
import { replayRecord } from "../../../record/record.js";
import { isWholeMove, tapTile, unusableTiles } from "./picking.js";

test("every legal move can be tapped in, and no taps make an illegal one", () => {
  fc.assert(
    fc.property(
      anyMatch(1),
      fc.boolean(),
      fc.array(fc.nat(13), { minLength: 8 }),
      (record, workItOut, taps) => {
        replayRecord(record, (game, action) => {
          if (!action.shut) return;
          // Highest first, but a front tile before any that it may cover.
          const order = action.shut.toSorted((a, b) => Number(a > 100) - Number(b > 100) || b - a);
          const tapped = order.reduce((tap, tile) => tapTile(game, tap.picked, tile, workItOut), {
            picked: [],
          });
          const isWaiting =
            game.rules.shut === "faces" && tapped.picked && isWholeMove(game, tapped.picked);
          expect(tapped).toEqual({ [isWaiting ? "picked" : "shut"]: action.shut });

          let picked = [];
          for (const tile of taps) {
            const tap = tapTile(game, picked, tile, workItOut);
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
  [{ shut: "dice" }, [1], 7, "must match the dice"],
  [{ shut: "one" }, [], 4, "must be 3, 5 or 8"],
])("working it out under %j, %j and %i is explained", (rules, picked, tile, words) => {
  expect(tapTile(rolled(rules), picked, tile, true)).toEqual({
    picked: [],
    remark: expect.stringContaining(words),
  });
});

test("one die’s tile waits while the other die’s could join it", () => {
  const game = rolled({ shut: "faces" });
  expect(tapTile(game, [], 3, false)).toEqual({ picked: [3] });
  expect(isWholeMove(game, [3])).toBe(true);
  expect(tapTile(game, [3], 5, false)).toEqual({ shut: [3, 5] });
  expect(tapTile(game, [], 8, false)).toEqual({ shut: [8] });
  expect(tapTile({ ...game, open: [3, 8] }, [], 3, false)).toEqual({ shut: [3] });
});

test.each([false, true])("a covered tile is explained (working it out: %s)", (workItOut) => {
  expect(tapTile(rolled({ rows: 2 }), [], 108, workItOut)).toEqual({
    picked: [],
    remark: "The back 8 is covered until the 2 in front of it is shut.",
  });
});

test("a back tile that falls with its front tile is picked after it, and let go with it", () => {
  const game = rolled({ rows: 2, tiles: 6, backTiles: "same-roll" });
  expect(tapTile(game, [], 105, false).remark).toContain("Pick the 2 in front of it first.");
  expect(tapTile(game, [2], 105, false)).toEqual({ picked: [2, 105] });
  expect(tapTile(game, [2, 105], 2, false)).toEqual({ picked: [] });
  expect(tapTile(game, [2, 105], 1, false)).toEqual({ shut: [1, 2, 105] });
});
