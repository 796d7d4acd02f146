import { readFileSync } from "node:fs";
import { packRecord } from "../../../../src/web/device/share/game-link.js";
import { NAMES, type Scene } from "../stage.js";

const example = JSON.parse(readFileSync("examples/game.json", "utf8"));
const players = [{ name: "You" }, { name: NAMES[1] }];

export const SCENES: Record<string, Scene> = {
  async "set-up"(stage) {
    const { page } = stage;
    await stage.visit("new/v=1&tiles=12&format=elimination");
    await stage.control("rulesEditor.useTargetButton").waitFor();
    await page.locator(".player select").last().selectOption("casual");
    await stage.press("rulesEditor.houseRules");
    await stage.look("linked-rules");
    await stage.press("setUp.shareRulesButton");
    await stage.press("share.copyButton");
    await stage.see("share.copied");
    await stage.look("share");
    await page.keyboard.press("Escape");
    await stage.press("rules.preset.pub");
    for (const name of await page.locator(".player input").all()) await name.fill("Ada");
    await stage.see("problem.inPlayer");
    await stage.look("same-name");
  },

  async help(stage) {
    await stage.visit("help");
    await stage.look("page");
  },

  async review(stage) {
    await stage.visit("review");
    await stage.see("review.picker.empty");
    await stage.look("no-games");
    await stage.game({ actions: [{ roll: [3, 5] }] });
    await stage.visit("review/1.cut");
    await stage.page.locator(".game-line").waitFor();
    await stage.look("bad-link");
    await stage.visit(`review/${await packRecord({ ...example, players, hints: [1] })}`);
    await stage.press("review.card.figures");
    await stage.look("first-step");
    await stage.press("review.step.nextErrorButton");
    await stage.press("review.list.allSwitch");
    await stage.look("error");
    await stage.press("hint.goalTitle.score");
    await stage.see("review.graph.title.points");
    await stage.press("review.card.figures");
    await stage.look("points");
  },

  async explorer(stage) {
    await stage.visit("explorer");
    await stage.press("explorer.why.figuresFold");
    await stage.press("explorer.chart.tableFold");
    await stage.look("moves");
    await stage.press("explorer.changeRulesButton");
    await stage.look("rules");
    await stage.press("explorer.doneButton");
    await stage.visit("explorer/view=experiment&strategies=greedy+random");
    await stage.see("explorer.experiment.key");
    await stage.look("experiment");
    await stage.press("explorer.tab.card");
    await stage.see("card.title");
    await stage.look("card");
    await stage.visit("explorer/view=compare&tiles=6&with=pub");
    await stage.see("explorer.compare.chipsCaption");
    await stage.look("compare");
    await stage.visit("explorer/open=1&roll=6+6");
    await stage.see("explorer.moves.deadRoll");
    await stage.look("dead-roll");
    await stage.visit("explorer/open=1+10");
    await stage.look("bad-link");
  },
};
