import { By, Origin } from "selenium-webdriver";
import { expect, onTestFinished, test } from "vitest";
import { readRecord, replay } from "../../src/index.js";
import { newGroup, realBoxGame } from "../../test-support/group-client.js";
import { nextPress } from "../support/next-press.js";
import { serverForTest } from "../support/server-for-test.js";
import { hasToolchains } from "./toolchains.js";
import { BROWSERS, openBrowser } from "./webdriver.js";

/** Longer than 24 code units, so the page has to count its characters. */
const FAMILY = "Ada 👨‍👩‍👧‍👦👨‍👩‍👧‍👦";

async function importCells(browser, cells) {
  const find = (selector) => browser.findElement(By.css(selector));
  await browser.findElement(By.xpath("//button[.='Paste cells']")).click();
  // WebKit's driver types no line break.
  const field = await find("dialog textarea");
  await browser.executeScript("arguments[0].value = arguments[1]", field, cells);
  await find("dialog .primary").click();
  await find(".sheet-games");
  await find("dialog .primary").click();
}

test.runIf(hasToolchains()).each(Object.keys(BROWSERS))(
  "in %s, a match against the computer is played and reviewed, and every screen opens",
  async (name) => {
    const { url } = await serverForTest();
    const browser = await openBrowser(name);
    const find = (selector) => browser.findElement(By.css(selector));
    const text = () => browser.executeScript("return document.querySelector('main')?.innerText");
    onTestFinished(async ({ task }) => {
      if (task.result?.state === "fail") console.error(`The page said:\n${await text()}`);
    });
    const see = (words) => expect.poll(text).toMatch(words);
    /** Loads the page anew, as a link from elsewhere does. */
    async function visit(address) {
      await browser.get("about:blank");
      await browser.get(`${url}#/${address}`);
    }

    await visit("new/v=1&shutWins=false");
    await find('[aria-label="Player 2 is played by"] option[value="perfect"]').click();
    await find('button[type="submit"]').click();
    await find(".banner");
    await browser.executeScript(`window.faults = [];
      addEventListener("error", ({ message }) => faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));`);
    for (;;) {
      const point = await browser.wait(() => browser.executeScript(nextPress), 60_000);
      if (point === "over") break;
      const mouse = browser.actions({ async: true });
      await mouse
        .move({ x: point.x, y: point.y, origin: Origin.VIEWPORT, duration: 0 })
        .click()
        .perform();
    }
    const saved = await browser.executeScript("return localStorage['shut-the-box.game']");
    expect(replay(readRecord(JSON.parse(saved).data.record)).roundScores).not.toContain(null);
    await find(".controls .tool:last-child").click();
    await see(/luck/i);
    expect(await browser.executeScript("return faults")).toEqual([]);

    // Firefox 115 has `:has()` only by its polyfill.
    await visit("new/v=1&tiles=10&pass=roll");
    await find('button[type="submit"]').click();
    await find(".rivals .tile");
    await expect.poll(() => find(".seats").getCssValue("display")).toBe("none");

    const { keys, member } = await newGroup([url]);
    await member("POST api/group/people", { names: [FAMILY, "Ben"] });
    const record = realBoxGame({ [FAMILY]: 3, Ben: 8 });
    await member("POST api/group/results", { id: "one", playedAt: "2026-03-08T12:00:00Z", record });
    const screens = {
      history: /\b20\d\d, \d/,
      daily: /Daily box of/,
      puzzles: /Which tiles|How many dice/,
      explorer: /Shut 8 rather than/,
      "explorer/view=compare": /11\.01/,
      help: /How to play/,
      "real-box": /on a real box/,
      groups: /Groups/,
      [`join/${keys.organiserKey}`]: /The Office/,
      [`watch/${keys.watchKey}/all`]: /Ben/,
    };
    for (const [address, words] of Object.entries(screens)) {
      await visit(address);
      await see(words);
    }
    await visit("history");
    await importCells(browser, "Date,Ada,Ben\n16 March 2026,4,7");
    await see(/2 games/);

    await visit("online");
    await find("form:last-of-type input").sendKeys("Ada");
    await find("form:last-of-type .primary").click();
    await find(".table-code");

    await browser.executeScript(
      `localStorage["shut-the-box.language"] = '{"version":1,"data":"ar"}'`,
    );
    for (const address of ["explorer", "history"]) {
      await visit(address);
      await see(/\p{Script=Arabic}.*\d\d/su);
      expect(await text()).not.toMatch(/[٠-٩]/);
    }
  },
);

test.runIf(hasToolchains())("in WebKit, a page left in mid-import lets History open", async () => {
  const { url } = await serverForTest();
  const browser = await openBrowser("WebKit");
  const day = (index) => new Date(Date.UTC(2005, 0, 1 + index)).toISOString().slice(0, 10);
  const rows = Array.from({ length: 6000 }, (_, index) => `${day(index)},${4 + (index % 9)},7`);
  await browser.get(`${url}#/history`);
  await importCells(browser, ["Date,Ada,Ben", ...rows].join("\n"));
  // Time for the worker to begin its transaction.
  await browser.sleep(300);
  await browser.get("about:blank");
  await browser.get(`${url}#/history`);
  const text = () => browser.executeScript("return document.querySelector('main')?.innerText");
  await expect.poll(text).toMatch(/No games yet|6,000/);
});
