import {
  button,
  expect,
  expectAccessible,
  openGame,
  playRoll,
  savedRecord,
  statusLine,
  test,
  tile,
} from "../../support/browser.js";

test("a hint marks the best tiles, gives a reason, ranks the rest, and is noted in the record", async ({
  page,
}) => {
  await page.goto("./");
  await playRoll(page, [3, 5]);
  expect((await savedRecord(page)).hints).toBeUndefined();
  await button(page, "Hint").click();
  await expect(page.getByText(/^Shut 8 rather than/)).toBeVisible();
  await expect(tile(page, 8)).toHaveAccessibleName("Tile 8, open, hinted");
  await button(page, "Figures").click();
  await expect(page.getByRole("dialog").getByRole("rowheader")).toHaveCount(6);
  await expect(page.getByRole("radio", { name: "Lowest score" })).toBeChecked();
  await page.getByRole("radio", { name: "Shut the box" }).check();
  await expectAccessible(page);
  await button(page, "Close").click();
  await expect(page.locator(".hint-panel")).toContainText("Goal: shut the box.");
  await tile(page, 8).click();
  await expect(button(page, "Figures")).toHaveCount(0);
  expect((await savedRecord(page)).hints).toEqual([1]);
});

test("on a phone, an open hint leaves the reason for a wrong pick in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(page, { actions: [{ roll: [3, 5] }] });
  await button(page, "Hint").click();
  await expect(page.getByText(/^Shut 8 rather than/)).toBeVisible();
  await tile(page, 2).click();
  await tile(page, 7).click({ force: true });
  await expect(statusLine(page)).toHaveCSS("opacity", "1");
  const { y, height } = await statusLine(page).locator("p").boundingBox();
  expect((await page.locator(".hint-panel").boundingBox()).y).toBeGreaterThanOrEqual(y + height);
});

test("a hint on a forced move is not held against the player", async ({ page }) => {
  await openGame(page, { actions: [{ roll: [1, 1] }] });
  await button(page, "Hint").click();
  await expect(page.getByText("Nothing else fits.")).toBeVisible();
  expect((await savedRecord(page)).hints).toBeUndefined();
});

test("in company a hint plays to win, and covers one die or two", async ({ page }) => {
  await openGame(page, { rules: { tiles: 6 }, players: ["Ada", "Ben"], actions: [{ open: [3] }] });
  await button(page, "Hint").click();
  await expect(page.getByText("Roll two dice rather than one die.")).toBeVisible();
  await button(page, "Figures").click();
  await expect(page.getByRole("radio", { name: "Win the match" })).toBeChecked();
  await expect(page.getByRole("columnheader", { name: "Chance to win" })).toBeVisible();
});

test("chances are shown only when they are switched on", async ({ page }) => {
  await openGame(page, { players: ["Ada", "Ben"] });
  await expect(page.getByRole("region", { name: "Chances" })).toHaveCount(0);
  await button(page, "Menu").click();
  await page.getByText("Settings").click();
  for (const name of [/dead roll/, /chance to win/])
    await page.getByRole("switch", { name }).check();
  await button(page, "Close").click();
  await expect(page.getByRole("region", { name: "Chances" }).locator("p")).toHaveText([
    "0% Dead roll",
    "50.1% Ada: winning",
    "49.9% Ben: winning",
  ]);
  await expectAccessible(page);
});
