import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { readRecord, replay } from "../../src/index.js";
import { findOnPath } from "../support/programs.js";
import { serverForTest } from "../support/server-for-test.js";

test("a match against the computer is played and reviewed in Firefox", async () => {
  const executablePath = process.env.FIREFOX_PATH ?? findOnPath(["firefox-esr", "firefox"]);
  expect(executablePath, "install Firefox, or set FIREFOX_PATH").toBeDefined();
  const server = await serverForTest();
  const browser = await launch({ browser: "firefox", executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.setViewport({ width: 1280, height: 800 });

  await page.goto(`${server.url}#/new/v=1&shutWins=false`);
  await page.locator('[aria-label="Player 2 is played by"]').fill("perfect");
  await page.locator('button[type="submit"]').click();
  await page.waitForSelector(".banner");
  const next = '.tile.open[aria-disabled="false"], .main-action button:not([aria-disabled])';
  while (!(await page.$(".banner.result"))) {
    const box = await (await page.$(next))?.boundingBox().catch(() => null);
    const isComputers = await page.$eval("h1", (title) => title.textContent.includes("bot"));
    if (isComputers) await page.waitForSelector(".banner.result", { timeout: 90_000 });
    else if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  }

  const saved = await page.evaluate(() => localStorage.getItem("shut-the-box.game"));
  expect(replay(readRecord(JSON.parse(saved).data.record)).roundScores).not.toContain(null);
  await page.locator(".controls .tool:last-child").click();
  await page.waitForFunction(() => /luck/i.test(document.querySelector("main").textContent));

  // The rivals' boxes load late, and the large box must then be as it is on any later visit.
  await page.setViewport({ width: 390, height: 780 });
  const heights = [];
  while (heights.length < 2) {
    await page.goto(`${server.url}#/new/v=1&tiles=10&pass=roll`);
    await page.locator('button[type="submit"]').click();
    await page.waitForSelector(".rivals .tile");
    heights.push(await page.$eval(".play > .box .tile", (tile) => tile.offsetHeight));
  }
  expect(Math.abs(heights[0] - heights[1])).toBeLessThanOrEqual(1);
  expect(errors).toEqual([]);
});
