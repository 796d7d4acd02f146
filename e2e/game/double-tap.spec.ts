import {
  button,
  DOUBLE_TAPS,
  expect,
  loadDice,
  openGame,
  savedRecord,
  statusLine,
  test,
  tile,
} from "../support/browser.js";
import { importFile, sampleArchive } from "../support/history.js";
import { openTable } from "../support/online-pages.js";

test.use({ hasTouch: true });

const actionsOf = async (page) => (await savedRecord(page)).actions;

for (const [hand, doubleTap] of Object.entries(DOUBLE_TAPS)) {
  test.describe(`a double tap by ${hand}`, () => {
    test("on Box shut! enters one, and on the last Score leaves the result", async ({ page }) => {
      await openGame(page, {
        mode: "real-box",
        rules: { shutWins: false },
        players: ["Ada", "Ben"],
      });
      await doubleTap(page, button(page, "Box shut!"));
      expect(await actionsOf(page)).toEqual([{ open: [] }]);
      await tile(page, 5).click();
      await doubleTap(page, button(page, "Score 5"));
      await expect(page.getByRole("heading", { name: "Ada wins!" })).toBeVisible();
    });

    test("on a tile shuts it, and on Skip to the end leaves the result", async ({ page }) => {
      const players = ["You", { name: "Greedy bot", bot: "greedy" }];
      await openGame(page, { players, actions: [{ roll: [1, 1] }] });
      await doubleTap(page, tile(page, 2));
      await expect(statusLine(page)).toContainText("You shut 2.");
      await loadDice(page, [1, 1, 1, 1, 1, 1]);
      await button(page, "Roll").click();
      // The second tap is stamped 100 ms after the first, but is sent only once Rematch is there.
      await doubleTap(page, button(page, "Skip to the end"), () =>
        button(page, "Rematch").waitFor(),
      );
      expect(await actionsOf(page)).toHaveLength(6);
    });

    test("on a puzzle's answer leaves the verdict", async ({ page }) => {
      await page.goto("./#/puzzles");
      await page.getByRole("radio", { name: "Medium" }).check();
      await button(page, "Skip").click();
      await doubleTap(page, button(page, "Two dice"), () => button(page, "Next puzzle").waitFor());
      await expect(page.locator(".puzzle-line")).toContainText("Right!");
    });

    test("on a bin in History deletes one game", async ({ page }) => {
      const games = page.locator(".history-game");
      await page.goto("./#/history");
      await importFile(page, sampleArchive(5));
      await expect(page.locator(".history-trend").first()).toBeVisible();
      await doubleTap(page, button(page, /^Delete: /).nth(1), () => expect(games).toHaveCount(4));
      await page.reload();
      await expect(games).toHaveCount(4);
    });

    test("on Add a computer adds one", async ({ page, server }) => {
      await openTable(page, server.url);
      await doubleTap(page, button(page, "Add a computer"));
      await button(page, "Start the match").click();
      await expect(page.locator(".seats li")).toHaveCount(2);
    });

    test("counts twice where that is meant: on a die's face for a double", async ({ page }) => {
      await openGame(page, { mode: "own-dice" });
      await doubleTap(page, button(page, "Rolled a 3"));
      await expect(statusLine(page)).toContainText("You rolled 6.");
    });
  });
}
