import {
  button,
  expect,
  loadDice,
  openGame,
  playRoll,
  savedRecord,
  statusLine,
  test,
  tile,
} from "../../support/browser.js";

const shutting = (...tiles: number[]) =>
  tiles.flatMap((each) => [
    { roll: [Math.ceil(each / 2), Math.floor(each / 2)] },
    { shut: [each] },
  ]);

test("the first screen is a solo classic game, with no dice and no best score on show", async ({
  page,
}) => {
  await page.goto("./");
  await expect(page.getByRole("button", { name: /^Tile \d/ })).toHaveCount(9);
  await expect(button(page, /^Roll/)).toBeEnabled();
  await expect(page.locator(".dice")).toHaveCount(0);
  await expect(page.getByText("Best score")).toHaveCount(0);
});

test("only tiles that can complete a set can be picked, and a mistaken tap ends nothing", async ({
  page,
}) => {
  await page.goto("./");
  await playRoll(page, [3, 5], [5]);
  await expect(statusLine(page)).toHaveText("You rolled 8. 3 more to go.");
  await expect(tile(page, 4)).toBeDisabled();
  await tile(page, 4).click({ force: true });
  await expect(statusLine(page)).toContainText("Tile 4 does not fit with 5.");
  await tile(page, 5).click();
  await tile(page, 8).click();
  await expect(tile(page, 8)).toHaveAccessibleName("Tile 8, shut");
  expect((await savedRecord(page)).actions).toEqual([{ roll: [3, 5] }, { shut: [8] }]);
});

test("a shut can be undone until the next roll, and a roll never", async ({ page }) => {
  await page.goto("./");
  await playRoll(page, [3, 5], [8]);
  await button(page, "Undo").click();
  await expect(button(page, "Undo")).toBeDisabled();
  await tile(page, 1).click();
  await tile(page, 7).click();
  await tile(page, 7).click();
  await expect(statusLine(page)).toContainText("7 more to go");
  await tile(page, 7).click();
  await playRoll(page, [2, 2]);
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(tile(page, 7)).toBeDisabled();
});

test("a dead roll is noticed, explained and left on show, and the next Roll hands over", async ({
  page,
}) => {
  await openGame(page, { players: ["Ada", "Ben"], actions: shutting(9, 8, 7, 5, 3) });
  await playRoll(page, [3, 3], [6]);
  await playRoll(page, [4, 4]);
  await expect(statusLine(page)).toContainText(
    "Ada rolled 8. No open tiles make 8. Ada scores 1 + 2 + 4 = 7.",
  );
  await expect(page.getByRole("img", { name: "Dice: 4 and 4" })).toBeVisible();
  await expect(tile(page, 9)).toHaveAccessibleName("Tile 9, shut");
  await button(page, "Roll for Ben").click();
  await expect(tile(page, 9)).toHaveAccessibleName(/open/);
});

test("a double tap on Roll does not sweep a dead roll away", async ({ page }) => {
  await openGame(page, { players: ["Ada", "Ben"], actions: shutting(2) });
  await loadDice(page, [1, 1]);
  await button(page, "Roll").dblclick();
  await expect(statusLine(page)).toContainText("No open tiles make 2");
});

test("both rolls are offered until one cannot fit; a one-die 1 shuts the box, and 0 is a best score", async ({
  page,
}) => {
  await openGame(page, { actions: shutting(9, 8, 7, 6, 5, 4, 3) });
  await expect(button(page, /^Roll/)).toHaveText(["Roll one die", "Roll two dice"]);
  await playRoll(page, [1, 1], [2]);
  await expect(button(page, /^Roll/)).toHaveText(["Roll one die"]);
  await playRoll(page, [1], [1]);
  await expect(page.locator(".celebration")).toBeVisible();
  await button(page, "Play again").click();
  await page.reload();
  await expect(page.getByText("Best score: 0")).toBeVisible();
});

test("the same numbers twice tumble twice, and settle within half a second", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  await page.goto("./");
  await expect(button(page, "Roll")).toBeVisible();
  await page.clock.pauseAt(600_000);
  const diceAfter = async (ms) => {
    await page.clock.runFor(ms);
    return page.locator(".dice").innerHTML();
  };
  for (const tiles of [[8], [3, 5]]) {
    // The tiles fall while the clock stands still, so no tap waits for the dice.
    await playRoll(page, [3, 5], tiles);
    await expect(tile(page, tiles[0])).toHaveAccessibleName(/shut/);
    const tumbling = await diceAfter(200);
    const settled = await diceAfter(300);
    expect(settled).not.toBe(tumbling);
    expect(await diceAfter(200)).toBe(settled);
  }
});

test("the same remark twice is announced twice", async ({ page }) => {
  await page.goto("./");
  await tile(page, 1).click({ force: true });
  await expect(statusLine(page)).toContainText("Roll first");
  const firstLine = await statusLine(page).locator("p").elementHandle();
  await tile(page, 1).click({ force: true });
  await expect.poll(() => firstLine.evaluate((line) => line.isConnected)).toBe(false);
  await expect(statusLine(page)).toContainText("Roll first");
});

test("taps faster than the screen can draw all count", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("./");
  await loadDice(page, [4, 6, 4, 5]);
  await button(page, "Roll").evaluate((roll: HTMLElement) => {
    roll.click();
    for (const each of [1, 2, 3, 4]) document.querySelector(`[data-tile="${each}"]`).click();
    roll.click();
  });
  expect((await savedRecord(page)).actions).toEqual([
    { roll: [4, 6] },
    { shut: [1, 2, 3, 4] },
    { roll: [4, 5] },
  ]);
});

test("single keys roll, pick and undo, unless they are switched off", async ({ page }) => {
  await openGame(page, { rules: { tiles: 12 } });
  await loadDice(page, [6, 6]);
  for (const key of "r=u02") await page.keyboard.press(key);
  await expect(statusLine(page)).toContainText("You shut 2 and 10.");
  await button(page, "Menu").click();
  await page.getByText("Settings").click();
  await page.getByRole("switch", { name: /Keyboard shortcuts/ }).uncheck();
  await page.keyboard.press("Escape");
  await page.keyboard.press("r");
  expect((await savedRecord(page)).actions).toHaveLength(2);
});

test("sound plays until it is muted", async ({ page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.sounds++;
      start.apply(this, args);
    };
  });
  await page.goto("./");
  await playRoll(page, [3, 5]);
  await expect.poll(() => page.evaluate(() => window.sounds)).toBeGreaterThan(0);
  await button(page, "Mute").click();
  await page.reload();
  await tile(page, 8).click();
  await playRoll(page, [3, 4]);
  await expect(button(page, "Unmute")).toBeVisible();
  expect(await page.evaluate(() => window.sounds)).toBe(0);
});
