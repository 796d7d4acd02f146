import { NAMES, type Scene } from "../stage.js";

const [ADA, WOLFE] = NAMES;
const POOR_TURN = [{ roll: [1, 2] }, { shut: [1, 2] }, { roll: [1, 1] }];

export const SCENES: Record<string, Scene> = {
  async menu(stage) {
    await stage.visit("");
    await stage.press("app.menu");
    await stage.see("menu.puzzles");
    await stage.look("places");
    await stage.press("menu.game.title");
    await stage.press("settings.title");
    await stage.look("settings");
  },

  async "new-game"(stage) {
    await stage.visit("new");
    await stage.look("first-time");
    const setUp = {
      rules: {},
      players: [{ name: WOLFE }, { name: ADA }],
      first: 0,
      mode: "screen",
    };
    await stage.visit("new", { players: NAMES.map((name) => ({ name })), "set-up": setUp });
    await stage.look("known-players");
    await stage.press("setUp.addComputerButton");
    await stage.press("rules.preset.three-down");
    await stage.press("rulesEditor.houseRules");
    await stage.look("unfolded");
    await stage.press("players.title");
    await stage.page.locator(".who-plays details .row .button").last().click();
    await stage.page.locator("dialog select").selectOption(WOLFE);
    await stage.look("merge");
  },

  async "coming-back"(stage) {
    const { page } = stage;
    await stage.game({
      players: [ADA, WOLFE],
      actions: [
        ...POOR_TURN,
        { roll: [6, 6] },
        { shut: [3, 9] },
        { roll: [6, 6] },
        { shut: [4, 8] },
        { roll: [6, 6] },
        { shut: [5, 7] },
        { roll: [6, 6] },
      ],
    });
    await page.locator(".recap").waitFor();
    await stage.look("recap");
    await stage.game({});
    await stage.see("offers.errors");
    await stage.look("offers");
  },

  async "damaged-links"(stage) {
    await stage.visit("game/1.cut");
    await stage.look("game");
    await stage.visit("practice/v=99");
    await stage.look("practice");
  },

  async "no-such-page"(stage) {
    await stage.visit("nowhere");
    await stage.look("page");
  },
};
