import {
  button,
  DOUBLE_TAPS,
  expect,
  loadDice,
  openGame,
  savedRecord,
  statusLine,
  tapAt,
  test,
  tile,
  touch,
} from "../../support/browser.js";
import { importFile, sampleArchive } from "../../support/history.js";

test.use({ hasTouch: true });

const actionsOf = async (page) => (await savedRecord(page)).actions;

test("a tap meant for Skip leaves the result, if the computer has just ended the match", async ({
  page,
}) => {
  const players = ["You", { name: "Greedy bot", bot: "greedy" }];
  await openGame(page, { players, actions: [{ roll: [1, 1] }, { shut: [2] }] });
  await loadDice(page, [1, 1, 1, 1, 1, 1]);
  await button(page, "Roll").click();
  // The tap is stamped by its own clock, so that a busy machine cannot make it a later one.
  await touch(page, button(page, "Rematch"), tapAt(-4000));
  expect(await actionsOf(page)).toHaveLength(6);

  await touch(page, button(page, "Rematch"), tapAt(1000));
  await expect(button(page, "Skip to the end")).toBeVisible();
});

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
      await page.goto("./#/puzzles/easy");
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

    test("on a player's cross in New game removes one", async ({ page }) => {
      const players = page.getByRole("spinbutton", { name: "Players" });
      await page.goto("./#/new");
      await players.fill("4");
      await doubleTap(page, button(page, /^Remove/).first());
      await expect(players).toHaveValue("3");
    });

    test("counts twice on what is harmless: a die's face, a pick and Hint", async ({ page }) => {
      await openGame(page, { mode: "own-dice" });
      await doubleTap(page, button(page, "Rolled a 3"));
      await expect(statusLine(page)).toContainText("You rolled 6.");
      await doubleTap(page, tile(page, 1), () =>
        expect(tile(page, 1)).toHaveAccessibleName(/picked/),
      );
      await expect(tile(page, 1)).toHaveAccessibleName("Tile 1, open");
      await doubleTap(page, button(page, "Hint"), () => button(page, "Figures").waitFor());
      await expect(button(page, "Figures")).toHaveCount(0);
    });
  });
}
