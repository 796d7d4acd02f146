import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bestDailyPlay } from "../../src/daily/best-play.js";
import { dailyRecord } from "../../src/daily/daily.js";
import { ROOT } from "../../test-support/command.js";
import { button, expect, expectAccessible, statusLine, test, tile } from "../support/browser.js";
import { groupOf, joinAs, winsIn } from "../support/group-pages.js";
import { importFile, sampleArchive } from "../support/history.js";

// 6 and 7 March are finished, and 8 March waits for tiles for its second roll.
const SAVE = readFileSync(join(ROOT, "fixtures/formats/daily-v1.json"), "utf8");

// Here the clocks go forward on 8 March, and in the evening it is already tomorrow in UTC.
test.use({ timezoneId: "America/Los_Angeles" });
const EVENING = "2026-03-08T23:58:00-07:00";
const AFTER_MIDNIGHT = "2026-03-09T00:01:00-07:00";

async function openDaily(page, time, save?) {
  await page.clock.setFixedTime(time);
  await page.goto("healthz");
  if (save) await page.evaluate((text) => localStorage.setItem("shut-the-box.daily", text), save);
  await page.goto("./#/daily");
}

const roll = (page) => button(page, /^Roll(?! one)/).click();

async function shut(page, ...tiles) {
  for (const number of tiles) await tile(page, number).click();
}

/** From the second roll of 8 March, with the 8 shut, to a score of 24. */
async function finishBadly(page) {
  await shut(page, 3, 4);
  await roll(page);
  await shut(page, 1, 5);
  await roll(page);
}

test("one try a day, saved as it goes, compared with best play, shared and kept", async ({
  page,
}) => {
  await openDaily(page, EVENING);
  await expect(page.getByText("Daily box of March 8")).toBeVisible();
  await expect(button(page, /Hint/)).toHaveCount(0);
  await expect(page.getByText(/best play/i)).toHaveCount(0);
  await roll(page);
  await shut(page, 1, 7);
  await button(page, "Undo").click();
  await shut(page, 8);
  await roll(page);
  await shut(page, 3);
  await page.reload();
  await expect(statusLine(page)).toContainText("4 more to go");
  await expectAccessible(page);
  await shut(page, 3);
  await finishBadly(page);

  await expect(page.getByText("22 points behind best play, which scored 2.")).toBeVisible();
  await expect(page.getByText(/errors cost you [\d.]+ points, and luck cost you/)).toBeVisible();
  await page.reload();
  await expect(button(page, /^Roll/)).toHaveCount(0);
  await button(page, "Share result").click();
  await expect(page.getByRole("textbox")).toHaveValue(
    `Shut the Box, daily box of March 8, 2026\n22 points behind best play\n${page.url()}`,
  );
  await button(page, "Close").click();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 568 });
  await expectAccessible(page);
  await button(page, "Review").click();
  await expect(page.locator(".review-player")).toContainText("error");
  await page.goto("./#/history");
  await expect(page.locator(".history-game")).toHaveText([/You scored 24 Daily box/]);
});

test("finishing a try leaves an imported game of that day in the history", async ({ page }) => {
  const day = "2026-03-08";
  const record = dailyRecord(day, "You", bestDailyPlay(day));
  await openDaily(page, EVENING);
  await roll(page);
  await page.goto("./#/history");
  await importFile(page, {
    ...sampleArchive(0),
    games: [{ id: `daily-${day}`, finishedAt: `${day}T12:00:00Z`, record }],
    daily: { [day]: record.actions },
  });
  await expect(page.getByText("Added 1 game.")).toBeVisible();
  await page.goto("./#/daily");
  await shut(page, 8);
  await roll(page);
  await finishBadly(page);
  await page.goto("./#/history");
  await expect(page.locator(".history-game b")).toHaveText(["You scored 24", "You scored 2"]);
});

test("a try that runs past midnight counts for its own day, and the streak goes on", async ({
  page,
}) => {
  await openDaily(page, EVENING, SAVE);
  await expect(page.getByText("2 days in a row")).toBeVisible();
  await page.clock.setFixedTime(AFTER_MIDNIGHT);
  await finishBadly(page);
  await expect(page.getByText("Daily box of March 8")).toBeVisible();
  await expect(page.getByText("3 days in a row")).toBeVisible();
  await button(page, "Today’s box").press("Enter");
  await expect(page.getByText("Daily box of March 9")).toBeVisible();

  // The saved try of 7 March had not reached the history either.
  await page.goto("./#/history");
  await expect(page.locator(".history-game")).toHaveCount(2);
});

test("a try follows a rename, reaches its group from the menu, and counts for nobody else", async ({
  page,
  server,
}) => {
  const [office, pub] = [
    await groupOf(server.url, ["Ada", "Ben"]),
    await groupOf(server.url, ["Addy"]),
  ];
  const openFrom = async ({ id }) => {
    await page.goto("./");
    await page.goto(`./#/daily/${id}`);
  };
  const players = async ({ member }) => Object.keys(await winsIn(member));
  await page.clock.setFixedTime(EVENING);
  await joinAs(page, office.keys.memberKey, "Ada");
  await page.evaluate(() =>
    localStorage.setItem("shut-the-box.own-person", '{"version":1,"data":{"name":"ADA"}}'),
  );
  await openFrom(office);
  await roll(page);
  await page.goto("./#/daily");
  await page.reload();
  await shut(page, 8);
  await roll(page);
  await finishBadly(page);
  await expect.poll(() => players(office)).toEqual(["Ada"]);

  await page.goto("./#/group");
  await button(page, /^Not .?Ada/).click();
  await button(page, "Ben").click();
  await openFrom(office);
  await expect(page.getByText(/This try belongs to .?Ada/)).toBeVisible();
  await expect(page.getByText(/Counts for/)).toHaveCount(0);

  await joinAs(page, pub.keys.memberKey, "Addy");
  await openFrom(pub);
  await button(page, /^That is me/).click();
  await expect.poll(() => players(pub)).toEqual(["Addy"]);
  expect(await players(office)).toEqual(["Ada"]);
  await page.goto("./#/history");
  await expect(page.locator(".history-game")).toHaveText([/ADA.? scored 24/]);
});

test("a box that is untouched at midnight rolls the new day's dice", async ({ page }) => {
  await openDaily(page, EVENING);
  await expect(page.getByText("Daily box of March 8")).toBeVisible();
  await page.clock.setFixedTime(AFTER_MIDNIGHT);
  await roll(page);
  await expect(page.getByText("Daily box of March 9")).toBeVisible();
  await expect(statusLine(page)).toContainText("You rolled 7");
});

test("a second tab shows the same try, not another", async ({ page, context }) => {
  await openDaily(page, EVENING);
  const other = await context.newPage();
  await other.goto("./#/daily");
  await roll(page);
  await expect(statusLine(other)).toContainText("You rolled 8");
});

test("a damaged save is set aside, and the day can be played", async ({ page }) => {
  await openDaily(page, EVENING, SAVE.replace("[3,5]", "[4,4]"));
  await expect(page.locator(".notice")).toContainText("set aside");
  await roll(page);
  await expect(statusLine(page)).toContainText("You rolled 8");
});
