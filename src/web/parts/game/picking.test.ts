import fc from "fast-check";
import { expect, test } from "vitest";
import { anyMatch } from "../../../../e2e/support/arbitraries.js";
import { applyAction, legalMoves, newGame, unwrap } from "../../../index.js";
import { replayRecord } from "../../../record/record.js";
import { tapTile, unusableTiles } from "./picking.js";

test("every legal move can be tapped in, and no taps make an illegal one", () => {
  fc.assert(
    fc.property(
      anyMatch(1),
      fc.boolean(),
      fc.array(fc.nat(13), { minLength: 8 }),
      (record, workItOut, taps) => {
        replayRecord(record, (game, action) => {
          if (!action.shut) return;
          const tapped = action.shut.reduceRight(
            (tap, tile) => tapTile(game, tap.picked, tile, workItOut),
            { picked: [] },
          );
          expect(tapped).toEqual({ shut: action.shut });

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
