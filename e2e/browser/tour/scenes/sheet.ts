import { untilKept } from "../../../support/history.js";
import type { Scene } from "../stage.js";
import { NAMES } from "../stage.js";

const [ADA, WOLFE, LAYLA, , BEN] = NAMES;
const PUB = { format: "pot", rounds: 5, shutWins: false };
const entered = (...turns: number[][]) => turns.map((open) => ({ open }));
const tile = (stage, number: number) => stage.page.locator(`[data-tile="${number}"]`).last();
const cell = (stage, index: number) => stage.page.locator(".score-sheet button").nth(index);

export const SCENES: Record<string, Scene> = {
  async "real-box-sheet"(stage) {
    await stage.visit("real-box");
    await stage.look("set-up");
    const actions = entered([], [4], [2, 9], [7], [1, 5], [3]);
    await stage.game({ mode: "real-box", rules: PUB, players: [ADA, WOLFE, LAYLA, BEN], actions });
    for (const number of [2, 4]) await tile(stage, number).click();
    await stage.look("entry");
    await cell(stage, 0).click();
    await tile(stage, 6).click();
    await stage.look("correction");
    await stage.press("sheet.entry.saveButton");
    await stage.look("gaps");
    await stage.press("sheet.lineUp.openButton");
    await stage.press("sheet.lineUp.takeOffLabel");
    await stage.look("someone-left");
  },

  async "real-box-for-twelve"(stage) {
    const players = [...NAMES, ...NAMES];
    const actions = entered(...Array.from({ length: 19 }, (_, turn) => [101 + (turn % 9)]));
    await stage.game({
      mode: "real-box",
      rules: { ...PUB, rows: 2, pass: "roll" },
      players,
      actions,
    });
    await tile(stage, 3).click();
    await stage.look("entry");
    await stage.press("sheet.lineUp.openButton");
    await stage.press("sheet.lineUp.addButton");
    await stage.look("line-up");
  },

  async "real-box-in-history"(stage) {
    await stage.game({ mode: "real-box", players: [ADA, WOLFE], actions: entered([5], [6]) });
    await untilKept(stage.page);
    await stage.visit("history");
    await stage.page.locator(".history-game").click();
    await stage.page.locator("[type=date]").waitFor();
    await stage.page.reload();
    await stage.page.locator("[type=date]").fill("");
    await stage.press("sheet.kept.saveDateButton");
    await stage.look("sheet");
  },
};
