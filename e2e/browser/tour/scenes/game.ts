import type { Scene } from "../stage.js";
import { NAMES } from "../stage.js";

const [ADA, WOLFE, LAYLA] = NAMES;
const entered = (...turns: number[][]) => turns.map((open) => ({ open }));
const tile = (stage, number: number) => stage.page.locator(`[data-tile="${number}"]`).last();

export const SCENES: Record<string, Scene> = {
  async "solo-game"(stage) {
    await stage.game({});
    await stage.look("start");
    await stage.dice(3, 5, 1, 1);
    await stage.press("game.rollButton");
    await stage.press("game.hintButton");
    await stage.see("hint.adviceAgainstRival");
    await stage.look("hint");
    await stage.press("hint.figuresButton");
    await stage.look("figures");
    await stage.page.keyboard.press("Escape");
    for (const number of [2, 6]) await tile(stage, number).click();
    await stage.press("game.rollButton");
    await stage.press("game.rulesInForce");
    await stage.look("result");
  },

  async "match-in-company"(stage) {
    const rules = { format: "pot", tiles: 6, shutWins: false };
    await stage.game({ rules, players: [ADA, WOLFE, LAYLA], actions: entered([3, 4]) });
    await stage.look("hand-over");
    await stage.press("game.stopButton");
    await stage.see("stopped.noWinner");
    await stage.look("stopped");
  },

  async win(stage) {
    const [players, actions] = [[ADA, WOLFE, LAYLA], entered([3], [4], [9])];
    await stage.game({ players, actions });
    await stage.look("one-winner");
    await stage.press("game.rematchButton");
    await stage.see("game.tally");
    await stage.look("rematch");
    await stage.game({ players, actions: entered([3], [3], [9]), mode: "real-box" });
    await stage.look("shared-on-a-real-box");
  },

  async "own-dice"(stage) {
    await stage.game({ mode: "own-dice", rules: { tiles: 6 } });
    await stage.press("ownDice.faceButton");
    await stage.look("one-die-entered");
  },

  async puzzles(stage) {
    await stage.visit("puzzles");
    await stage.see("lesson.idea.highest");
    await stage.look("lesson");
    await stage.press("puzzle.pile.easy");
    await stage.see("puzzle.rulesLabel");
    await tile(stage, 2).waitFor();
    await stage.look("question");
    for (const number of [2, 5]) await tile(stage, number).click();
    await stage.press("hint.table.fold");
    await stage.look("verdict");
    await stage.press("puzzle.pile.errors");
    await stage.see("puzzle.errors.none");
    await stage.look("no-errors");
  },
};
