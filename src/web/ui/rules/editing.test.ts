import { expect, test } from "vitest";
import { PRESET_NAMES, PRESETS, presetOf } from "../../../rules/presets.js";
import { assertOk } from "../../../rules/result.js";
import { RULE_CHOICES } from "../../../rules/settings.js";
import { rulesFromQuery, rulesToQuery } from "../../device/share/rules-link.js";
import { BOX, changeRules, changesOf, ENDING, endingOf, presetIn } from "./editing.js";

test.each(PRESET_NAMES)(
  "%s arrives by its link as a box and an ending, which make it again",
  (name) => {
    const linked = assertOk(rulesFromQuery(rulesToQuery(PRESETS[name])));
    let rules = { ...PRESETS["three-down"], format: "pot", stake: 3 };
    for (const aspect of [BOX, ENDING]) {
      rules = assertOk(changeRules(rules, changesOf(aspect, presetIn(aspect, linked))));
    }
    expect(rules).toStrictEqual({ ...PRESETS[name] });
  },
);

test("a box keeps the ending, and a house rule is no preset", () => {
  const rules = assertOk(changeRules(PRESETS.knockout, changesOf(BOX, PRESETS["two-rows"])));
  expect(rules).toMatchObject({ rows: 2, format: "elimination" });
  expect(presetIn(ENDING, rules)).toBe(PRESETS.knockout);
  expect(presetIn(ENDING, { ...rules, target: 60 })).toBeUndefined();
});

test("every format is among the endings, and an ending stays chosen when it is tuned", () => {
  expect(new Set(ENDING.presets.map(({ format }) => format))).toEqual(new Set(RULE_CHOICES.format));
  for (const ending of ENDING.presets)
    expect(endingOf({ ...ending, tiles: 12, target: 60, rounds: 7 })).toBe(ending);
  expect(endingOf({ ...PRESETS.race, shutWins: true })).toBe(PRESETS.race);
});

test("a rule of two rows goes with the second row", () => {
  const twoRows = assertOk(changeRules(PRESETS.classic, { rows: 2, backTiles: "same-roll" }));
  expect(twoRows.backTiles).toBe("same-roll");
  expect(presetOf(assertOk(changeRules(twoRows, { rows: 1 })))).toBe("classic");
});

test("the start follows the size of the box", () => {
  const startOn = (tiles, start) =>
    assertOk(changeRules({ ...PRESETS.classic, start }, { tiles })).start;
  expect(startOn(6, [4, 5, 6, 7, 8, 9])).toEqual([4, 5, 6]);
  expect(startOn(10, [4, 9])).toEqual([4, 9, 10]);
  expect(startOn(6, [9])).toBeNull();
});

test("what cannot be played is refused with its reason", () => {
  expect(changeRules(PRESETS["three-down"], { rows: 2 }).error.combination).toBe("rows-start");
  expect(changeRules(PRESETS.classic, { format: "pot" }, 1).error.code).toBe("pot-needs-two");
  expect(changeRules(PRESETS.pub, { tiles: 12 }, 1).ok).toBe(true);
});
