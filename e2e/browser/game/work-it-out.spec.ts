import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectAccessible,
  loadDice,
  openGame,
  openThisGame,
  playRoll,
  pressAnew,
  savedRecord,
  statusLine,
  test,
  tile,
} from "../../support/browser.js";

const workItOut = (page) => page.getByRole("switch", { name: /Let me work it out/ });
const answer = (page, total) => button(page, String(total)).click();

test("a child adds the dice, and wrong tries outlast a reload and an undo", async ({ page }) => {
  await openGame(page);
  await workItOut(page).check();
  await page.evaluate(() => scrollTo(0, 0));
  const places = () =>
    Promise.all([".box", ".controls"].map((part) => page.locator(part).boundingBox()));
  const before = await places();
  await playRoll(page, [3, 5]);
  await expect(statusLine(page)).toContainText("What do 3 and 5 make?");
  await tile(page, 8).click({ force: true });
  await expect(statusLine(page)).toContainText("First tap the answer");
  await answer(page, 7);
  await expect(statusLine(page)).toHaveText(/^Not quite.[^8]*What do 3 and 5 make\?$/);
  await expect(button(page, "Hint")).toBeHidden();
  expect(await places()).toEqual(before);
  await expectAccessible(page);
  await page.reload();
  await answer(page, 8);
  await tile(page, 2).click();
  await expect(statusLine(page)).not.toContainText("6");
  await tile(page, 9).click();
  await expect(statusLine(page)).toContainText("Good try. 2 + 9 makes 11, which is more than 8.");
  await tile(page, 8).click();
  await expect(statusLine(page)).toContainText("You shut 8.");
  await button(page, "Undo").click();
  for (const number of [2, 6]) await tile(page, number).click();

  await loadDice(page, [6, 6, 1, 1]);
  await page.keyboard.press("r");
  await expect(button(page, "2")).toBeFocused();
  for (const key of "1239") await page.keyboard.press(key);
  await pressAnew(page, "r");
  await expect(page.locator(".sums-report")).toContainText(
    "You got 1 of 2 rolls right first time! Next, practise 5 + 3.",
  );
  expect((await savedRecord(page)).actions[1]).toEqual({
    shut: [2, 6],
    workedOut: true,
    wrongTries: 2,
    missed: ["add"],
  });

  await page.goto("#/daily");
  await button(page, "Roll").click();
  await expect(statusLine(page)).toContainText("What do");
});

test("no answer is given away, or credited if it was, and the summary outlasts the switch", async ({
  page,
}) => {
  await openGame(page, { players: [{ name: "You", workItOut: true }] });
  await playRoll(page, [1, 2]);
  await expect(button(page, "3")).toBeVisible();
  await page.keyboard.type("13");
  await expect(statusLine(page)).toContainText("Not quite");
  await answer(page, 3);
  await tile(page, 3).click();

  await playRoll(page, [1, 1]);
  await openThisGame(page);
  await button(page, "Review").click();
  await expect(page.getByText("Step 1 of 2")).toBeVisible();
  await page.goBack();
  await answer(page, 2);
  // The only move is a hint too.
  await button(page, "Hint").click();
  await page.locator(".tile.marked").click();

  await playRoll(page, [4, 5]);
  await answer(page, 9);
  await tile(page, 9).click();
  await playRoll(page, [4, 4]);
  await answer(page, 8);
  await workItOut(page).uncheck();
  await tile(page, 8).click();
  await playRoll(page, [1, 1]);
  await expect(page.locator(".sums-report")).toContainText(
    "You got 1 of 3 rolls right first time! Next, practise 2 + 1.",
  );
});

test("a practice link opens its game, and asks only before it replaces one", async ({ page }) => {
  await page.goto("./#/new/v=1&tiles=12");
  await page.getByText("Learning sums", { exact: true }).click();
  await button(page, "Practice link for a class").click();
  await page.getByRole("dialog").getByRole("switch", { name: "Allow hints" }).uncheck();
  await expect(page.getByRole("img", { name: /QR/ })).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Practice link" }).inputValue();
  await page.goto(`${link}&fbclid=x).`);
  await expect(tile(page, 12)).toBeVisible();
  await playRoll(page, [5, 6]);
  await expect(button(page, "11")).toBeVisible();
  await page.keyboard.type("11");
  await expect(statusLine(page)).toContainText("Yes, 5 and 6 make 11!");
  await expect(button(page, "Hint").or(workItOut(page))).toHaveCount(0);
  await page.goto(link);
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a level asks each total, and helps to count after a second wrong one", async ({ page }) => {
  await page.goto("./#/new");
  await page.getByText("Learning sums", { exact: true }).click();
  await page.getByRole("radio", { name: /All three/ }).check();
  await button(page, "Practice link for a class").click();
  const link = await page.getByRole("textbox", { name: "Practice link" }).inputValue();
  expect(link).toMatch(/v=1&level=all-three$/);
  await page.goto(link);
  await expect(tile(page, 12)).toBeVisible();
  await playRoll(page, [4, 6]);
  await expect(statusLine(page)).toContainText("What is 6 + 4?");
  await expect(page.locator(".flank path").first()).toHaveCSS("display", "none");
  for (const total of [10, 2, 36, 20]) await answer(page, total);
  await page.reload();
  await expect(statusLine(page)).toContainText("Count the dots on all the dice. What is 6 × 4?");
  await expect(page.locator(".counting rect")).toHaveCount(4);
  await expectAccessible(page);
  await page.keyboard.type("24");
  await expect(statusLine(page)).toContainText("Pick tiles that make");
  for (const number of [12, 11, 1]) await tile(page, number).click();
  expect((await savedRecord(page)).actions[1]).toMatchObject({ missed: ["multiply"] });
});

test("a stored switch for the whole device passes to each player, and stored workings open", async ({
  page,
}) => {
  await openGame(page, { players: ["Ada", "Ben"], actions: [{ roll: [3, 5] }] });
  const stored = JSON.parse(readFileSync("fixtures/formats/work-it-out-storage-v1.json", "utf8"));
  await page.evaluate((entries) => {
    Object.assign(localStorage, entries);
    localStorage["shut-the-box.preferences"] = '{"version":1,"data":{"workItOut":true}}';
    // The release that had the switch saved its game as version 1.
    const { data } = JSON.parse(localStorage["shut-the-box.game"]);
    const game = { version: 1, data: { ...data, id: "kept", kept: "no" } };
    localStorage["shut-the-box.game"] = JSON.stringify(game);
  }, stored);
  await page.reload();
  await expect(statusLine(page)).toContainText("Yes, 3 and 5 make 8!");
  await workItOut(page).uncheck();
  await expect(statusLine(page)).toContainText("Ada rolled 8.");
  for (const number of [2, 6]) await tile(page, number).click();
  await playRoll(page, [1, 1]);
  await playRoll(page, [2, 2]);
  await expect(statusLine(page)).toContainText("What do 2 and 2 make?");
  await expect
    .poll(() => page.evaluate(() => JSON.parse(localStorage["shut-the-box.learners"]).data))
    .toEqual([
      { name: "Ada", workItOut: false },
      { name: "You", workItOut: true },
      { name: "Ben", workItOut: true },
      { name: "Zoë", workItOut: true, hints: false },
    ]);
});
