import { NAMES, type Scene } from "../stage.js";

const [ADA, WOLFE, LAYLA, , BEN] = NAMES;
const move = (roll: number[], ...shut: number[]) => [{ roll }, { shut }];
const tap = (stage, tile: number) =>
  stage.page.locator(`.playable [data-tile="${tile}"]`).click({ force: true });

export const SCENES: Record<string, Scene> = {
  async "passing-the-dice"(stage) {
    const rules = { tiles: 10, pass: "roll", format: "rounds" };
    const actions = [
      ...move([1, 1], 2),
      ...move([4, 5], 9),
      ...move([3, 4], 1, 6),
      ...move([5, 5], 10),
    ];
    await stage.game({ rules, players: [ADA, BEN, WOLFE, LAYLA], actions });
    await stage.see("passing.justShut");
    await stage.look("hand-over");
    await stage.dice(1, 1, 3, 5);
    await stage.press("game.rollForButton");
    await stage.see("narration.rolled");
    await stage.look("dead-roll");
    await stage.press("game.rollForButton");
    await stage.see("passing.stuck");
    await stage.look("stuck");
  },

  async "two-rows"(stage) {
    const rules = { rows: 2, format: "points", target: 200 };
    await stage.game({
      rules,
      actions: [{ open: [109] }, ...move([3, 3], 2, 4), { roll: [3, 5] }],
    });
    await tap(stage, 107);
    await stage.look("covered");
    await stage.visit("explorer/rows=2&open=1+3+5+101-109&roll=3+5");
    await stage.see("explorer.chart.title");
    await stage.look("explorer");
    await stage.visit("explorer/rows=2&view=card");
    await stage.see("card.noneForTwoRows");
    await stage.look("no-card");
  },

  async operations(stage) {
    const rules = { tiles: 12, operations: ["add", "subtract", "multiply"] };
    await stage.game({ rules, actions: [{ roll: [2, 5] }] });
    await stage.look("three-totals");
    await tap(stage, 3);
    await stage.look("more-or-only");
    await stage.visit("explorer/operations=add,multiply&roll=4+5");
    await stage.see("explorer.chart.title");
    await stage.look("explorer");
    await stage.visit("explorer/operations=multiply&view=card");
    await stage.see("card.orHighest");
    await stage.look("card");
  },

  async "either-die"(stage) {
    await stage.game({ rules: { shut: "faces" }, actions: [{ roll: [3, 5] }] });
    await tap(stage, 3);
    await stage.look("one-or-both");
  },
};
