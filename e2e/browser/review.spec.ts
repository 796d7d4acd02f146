import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PRESETS } from "../../src/index.js";
import { packRecord } from "../../src/web/device/share/game-link.js";
import { randomMatch } from "../../test-support/arbitraries.js";
import { ROOT } from "../../test-support/command.js";
import { button, expect, expectAccessible, openGame, playRoll, test } from "../support/browser.js";

const GAME_FILE = join(ROOT, "examples/game.json");
const GAME = JSON.parse(readFileSync(GAME_FILE, "utf8"));

const openReview = async (page, record) => page.goto(`./#/review/${await packRecord(record)}`);
const verdict = (page) => page.locator(".review-verdict");
const card = (page, name) => page.locator(".review-player", { hasText: name });

test("a link opens a review: words first, and figures a tap away", async ({ page }) => {
  await openReview(page, GAME);
  await expect(card(page, "Ben")).toContainText("Judgement mattered more than luck.");
  await expect(card(page, "Ben").getByText("46.1%")).toBeHidden();
  await card(page, "Ben").getByText("Figures").click();
  await expect(card(page, "Ben").getByText("46.1%")).toBeVisible();
  await expect(card(page, "Ben")).toContainText("The dice gave 20.8% in winning chances.");

  await page.getByRole("button", { name: /^Blunder Ben/ }).click();
  await expect(verdict(page)).toContainText("Better was 8. Keeps 1, 2 and 5 open");
  await expect(page.locator(".tile.marked")).toHaveText(["8"]);
  await expect(page.locator(".tile.picked")).toHaveText(["1", "2", "5"]);
  await expect(page.locator(".box")).toBeInViewport();
  await page.getByText("Every choice, in figures").click();
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Lowest score" }).check();
  await expect(verdict(page)).toContainText("The choice cost 10.46 points.");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 640 });
  await expectAccessible(page);

  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "A link to this review" }).inputValue();
  await page.goto("healthz");
  await page.goto(`${link}?utm_source=chat.`);
  await expect(card(page, "Ben")).toBeVisible();
});

test("the game is stepped through by button, by keyboard and by its luckiest roll", async ({
  page,
}) => {
  await openReview(page, GAME);
  await expect(verdict(page)).toContainText("Ada rolled 8.");
  await button(page, "Next").click();
  await expect(verdict(page)).toContainText("Ada shut 8.Best");
  await button(page, "Next error").click();
  await expect(verdict(page)).toContainText("Ada shut 2 and 3.Blunder");
  await card(page, "Ada")
    .getByRole("button", { name: /^Luckiest/ })
    .click();
  await expect(verdict(page)).toContainText("gained 27.0% in winning chances");

  const slider = page.getByRole("slider", { name: "Step" });
  await slider.press("End");
  await expect(slider).toHaveAttribute("aria-valuetext", "20 of 20: Ada 100%, Ben 0%");
  await slider.press("Home");
  await expect(page.getByText("Step 1 of 20")).toBeVisible();
});

test("a game just played is reviewed, and is offered again later", async ({ page }) => {
  await openGame(page);
  await playRoll(page, [1, 1], [2]);
  await playRoll(page, [1, 1]);
  await button(page, "Review").click();
  await expect(card(page, "You")).toContainText("Unlucky dice, and no decision that mattered.");
  await page.goto("./#/history");
  await page.getByRole("link", { name: "Review a game" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^You scored 43/ }).click();
  await expect(page.getByRole("heading", { name: "Expected final score" })).toBeVisible();
});

test("a learner's review gives tips, and names no blunder or error", async ({ page }) => {
  const actions = [{ roll: [4, 5] }, { shut: [2, 3, 4] }, { roll: [1, 1] }];
  await openGame(page, { players: [{ name: "Mia", workItOut: true }], actions });
  await page.getByRole("link", { name: "See what went well" }).click();
  await page.getByRole("button", { name: /^Look again Mia/ }).click();
  await expect(page.locator("main")).not.toContainText(/blunder|mistake|error/i);
});

test("a file is reviewed, and a broken link is explained", async ({ page }) => {
  await page.goto("./#/review/1.broken");
  await expect(page.getByRole("heading", { name: "This link cannot be opened" })).toBeVisible();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a game file").click();
  await (await chooser).setFiles(GAME_FILE);
  await expect(page.getByText("Ada wins! 5 is the lowest score.")).toBeVisible();
});

test("an unfinished game with a real-box turn and a hint says so", async ({ page }) => {
  const players = [{ name: "<b>Ada</b>" }, { name: "W".repeat(24) }];
  const actions = [{ open: [2, 4] }, { roll: [3, 5] }];
  await page.setViewportSize({ width: 320, height: 640 });
  await openReview(page, { version: 1, players, actions, hints: [2] });
  await expect(page.getByText(/Hints were used in this game: W+ saw 1/)).toBeVisible();
  await expect(page.getByText("Played on a real box")).toBeVisible();
  await expect(verdict(page)).toHaveText("<b>Ada</b> scores 2 + 4 = 6.");
  await expectAccessible(page);
});

test("a large match is marked as an estimate", async ({ page }) => {
  await openReview(page, randomMatch(PRESETS.race, 6, 1));
  await expect(page.getByRole("heading", { name: "Chance to win (estimate)" })).toBeVisible();
  await expect(page.getByText("so these are estimates")).toBeVisible();
  await expectAccessible(page);
});

test("a review's link keeps what it is judged by", async ({ page }) => {
  await openReview(page, GAME);
  const shutting = page.getByRole("radio", { name: /shut/i });
  await shutting.check();
  await button(page, "Share").click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await page.goto("./#/help");
  await page.goto(`${link}&fbclid=x).`);
  await expect(shutting).toBeChecked();
});
