import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lessons } from "../../src/coach/lessons.js";
import { legalMoves } from "../../src/index.js";
import { ROOT } from "../../test-support/command.js";
import {
  button,
  expect,
  expectAccessible,
  openGame,
  playRoll,
  test,
  tile,
} from "../support/browser.js";
import { untilKept } from "../support/history.js";

const line = (page) => page.locator(".puzzle-line");

async function shut(page, tiles) {
  for (const number of tiles) await tile(page, number).click();
}

/** Finishes a game with one error, 1, 2 and 5 for an 8, and opens the puzzles. */
async function playBadly(page) {
  await openGame(page);
  await playRoll(page, [3, 5], [1, 2, 5]);
  await playRoll(page, [1, 1]);
  await untilKept(page);
  await page.goto("./#/puzzles/errors");
}

test("a missed puzzle is explained and comes back, and a solved one stays solved", async ({
  page,
}) => {
  await page.goto("./#/puzzles/easy");
  await expect(line(page)).toHaveText("You rolled 7. Which tiles are best?");
  await expectAccessible(page);
  await shut(page, [2, 5]);
  await expect(line(page)).toContainText("Not quite. Shut 3 and 4 rather than 2 and 5. Keeps 2");
  await expect(page.locator(".tile.marked")).toHaveText(["3", "4"]);
  await page.getByText("Every choice, in figures").click();
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);

  await button(page, "Next puzzle").click();
  for (let skipped = 0; skipped < 3; skipped++) await button(page, "Skip").click();
  await page.keyboard.type("34");
  await expect(line(page)).toContainText("Right!");
  await expect(button(page, "Next puzzle")).toBeFocused();
  await page.reload();
  await expect(page.getByText(/^1 of \d+ solved/)).toBeVisible();
  await expect(line(page)).toHaveText(/^(?!You rolled 7)./);
});

test("History leads to a lesson, whose progress is its own and lasts", async ({ page }) => {
  await playBadly(page);
  await page.goto("./#/history");
  await expect(
    page.getByText("Too few decisions to name a level. It takes 29 more."),
  ).toBeVisible();
  await page.getByRole("link", { name: "Shut the highest" }).click();
  await expect(page.getByText("Worth 9.05 points a turn: 96% of the way")).toBeVisible();
  await expectAccessible(page);
  for (const puzzle of lessons()[0].puzzles) {
    await shut(page, legalMoves(puzzle.game)[0]);
    await expect(line(page)).toContainText("Right!");
    await button(page, "Next puzzle").click();
  }
  await button(page, "Next lesson").click();
  await expect(line(page)).toHaveText("One die or two?");
  await page.goto("./#/puzzles");
  await page.reload();
  await expect(page.getByRole("radio", { name: "Save one die for last" })).toBeChecked();
  await page.getByRole("radio", { name: "Easy" }).check();
  await expect(page.locator(".puzzle-heading")).toContainText(/Easy0 of \d+ solved/);
});

test("skipping goes on to new puzzles", async ({ page }) => {
  await page.goto("./#/puzzles/easy");
  const seen = new Set();
  for (let skipped = 0; skipped < 6; skipped++) {
    await button(page, "Skip").waitFor();
    seen.add(await page.locator(".box").ariaSnapshot());
    await button(page, "Skip").click();
  }
  expect(seen.size).toBe(6);
});

test("puzzles ask about the dice too, at other levels and under other rules", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("./#/puzzles/easy");
  await page.getByRole("radio", { name: "Medium" }).check();
  await button(page, "Skip").click();
  await expectAccessible(page);
  await button(page, "Two dice").click();
  await expect(line(page)).toContainText("Right! Roll two dice rather than one die.");
  await page.getByLabel("Rules").selectOption("Digits");
  await expect(page.getByText("read as one number")).toBeVisible();
  await page.getByRole("radio", { name: "Hard" }).check();
  await expect(page.getByText("These rules have no hard puzzles.")).toBeVisible();
});

test("an error comes back unreviewed, until it is put right, and again if repeated", async ({
  page,
}) => {
  await playBadly(page);
  await expect(page.getByText("1 to put right")).toBeVisible();
  await shut(page, [1, 7]);
  await expect(line(page)).toContainText("Not quite.");
  await page.reload();
  await shut(page, [8]);
  await expect(line(page)).toContainText("Right! Shut 8 rather than 1, 2 and 5.");
  await button(page, "Next puzzle").click();
  await expect(page.getByText("You have put all of these right.")).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText("No errors are waiting.")).toBeVisible();

  await playBadly(page);
  await expect(page.getByText("1 to put right")).toBeVisible();
});

test("version 1 of the solved puzzles opens", async ({ page }) => {
  const text = readFileSync(join(ROOT, "fixtures/formats/puzzles-v1.json"), "utf8");
  await page.addInitScript((saved) => localStorage.setItem("shut-the-box.puzzles", saved), text);
  await page.goto("./#/puzzles/easy");
  await expect(page.getByText(/^1 of \d+ solved/)).toBeVisible();
});

test("the errors of computers, and of people at other devices, are not asked", async ({ page }) => {
  const turn = [{ roll: [3, 5] }, { shut: [1, 2, 5] }, { roll: [1, 1] }];
  const players = [{ name: "Ada" }, { name: "Ben" }, { name: "Random", bot: "random" }];
  const record = { version: 1, rules: {}, players, actions: [...turn, ...turn, ...turn] };
  const data = [{ id: "online", change: "one", record, ownSeat: 1 }];
  await page.goto("healthz");
  await page.evaluate(
    (text) => localStorage.setItem("shut-the-box.unsaved", text),
    JSON.stringify({ version: 1, data }),
  );
  await page.goto("./");
  await untilKept(page);
  await page.goto("./#/puzzles/errors");
  await expect(page.getByText("Ben’s turn. Scores: Ada 37.")).toBeVisible();
  await expect(page.getByText("1 to put right")).toBeVisible();
});
