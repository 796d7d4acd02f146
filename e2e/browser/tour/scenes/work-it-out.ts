import { NAMES, type Scene } from "../stage.js";

const [ADA, WOLFE] = NAMES;
const learner = (name: string) => ({ name, workItOut: true });
const tile = (stage, number: number) => stage.page.locator(`[data-tile="${number}"]`).last();
const answer = (stage, total: number) =>
  stage.page
    .locator(".sum-pad .number")
    .nth(total - 2)
    .click();

export const SCENES: Record<string, Scene> = {
  async "work-it-out"(stage) {
    await stage.game({ players: [learner("You")], actions: [{ roll: [3, 5] }] });
    await answer(stage, 7);
    await stage.look("wrong-sum");
    await answer(stage, 8);
    for (const number of [2, 9]) await tile(stage, number).click();
    await stage.look("wrong-set");
    for (const number of [2, 6]) await tile(stage, number).click();
    await stage.dice(1, 1);
    await stage.press("game.rollButton");
    await stage.page.locator(".sums-report p").waitFor();
    await stage.look("report");
  },

  async "work-it-out-levels"(stage) {
    const rules = { tiles: 12, operations: ["add", "subtract", "multiply"] };
    await stage.game({ rules, players: [learner("You")], actions: [{ roll: [4, 6] }] });
    const keys = stage.page.locator(".sum-pad .number");
    // For each pad, two wrong keys and then the right one, by their places.
    const pads = { add: [0, 1, 8], subtract: [3, 4, 1], multiply: [0, 1, 14] };
    for (const [operation, [first, second, right]] of Object.entries(pads)) {
      for (const place of [first, second]) await keys.nth(place).click();
      await stage.look(operation);
      await keys.nth(right).click();
    }
    await stage.look("totals");
  },

  async "work-it-out-in-company"(stage) {
    const turn = [{ roll: [1, 1] }, { shut: [2], wrongTries: 1 }, { roll: [1, 1] }];
    const players = [learner(ADA), learner(WOLFE)];
    await stage.game({ players, actions: [...turn, turn[0]], mode: "own-dice" });
    await stage.page.locator(".sum-pad").waitFor();
    await stage.look("own-dice");
    await stage.game({ players, actions: [...turn, ...turn] });
    await stage.page.locator(".sums-report p").first().waitFor();
    await stage.look("reports");
  },

  async "work-it-out-set-up"(stage) {
    await stage.visit("new");
    await stage.press("workItOut.fold");
    await stage.press("game.workItOut.label");
    await stage.look("switches");
    await stage.press("workItOut.practice.button");
    await stage.look("practice-link");
  },
};
