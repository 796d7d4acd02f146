import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { seededRandom } from "../../src/bots/seeded-random.js";
import { axeFindings } from "./axe.js";
import { startServer, type TestServer } from "./server.js";

export { expect };

/** Serves the built game to each worker, and fails a test whose page throws or logs an error. */
export const test = base.extend<{ pageErrors: string[] }, { server: TestServer }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => {
        // The browser asks for this by itself on a page that names no icon, such as /healthz.
        const isBrowsersOwn = message.location().url.endsWith("/favicon.ico");
        if (message.type() === "error" && !isBrowsersOwn) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const tile = (page: Page, number: number) =>
  page.getByRole("button", { name: new RegExp(`^Tile ${number},`) }).last();

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export const statusLine = (page: Page) => page.locator(".status");

/** Gives every page that opens from now on the same run of dice, so a whole match can be repeated. */
export async function seedDice(page: Page) {
  const random = seededRandom("dice");
  await page.addInitScript(
    (seeded) => {
      let next = 0;
      Crypto.prototype.getRandomValues = (words) => {
        words.set(words.map(() => seeded[next++ % seeded.length]));
        return words;
      };
    },
    Array.from({ length: 2000 }, random),
  );
}

/** Makes the page's next dice show these faces, by standing in for the browser's randomness. */
export async function loadDice(page: Page, faces: number[]) {
  // A page that is still starting would take the faces for its game's id.
  await page.locator("main").waitFor({ state: "attached" });
  await page.evaluate((queue) => {
    crypto.getRandomValues = (words) => {
      if (queue.length === 0) return Crypto.prototype.getRandomValues.call(crypto, words);
      words[0] = queue.shift() - 1;
      return words;
    };
  }, faces);
}

/** Rolls these faces, then taps the tiles. */
export async function playRoll(page: Page, faces: number[], tiles: number[] = []) {
  await loadDice(page, faces);
  await button(page, faces.length === 1 ? /^Roll one die/ : /^Roll(?! one)/).click();
  for (const number of tiles) await tile(page, number).click();
}

/** Opens `/` with a game already on the table. Names stand for people. */
export async function openGame(
  page: Page,
  { rules = {}, players = ["You"], actions = [], mode = "screen" } = {},
) {
  const seats = players.map((player) => (typeof player === "string" ? { name: player } : player));
  const record = { version: 1, rules, players: seats, actions };
  const data = {
    id: `test-${Math.random()}`,
    mode,
    record,
    picked: [],
    stopped: false,
    kept: "no",
  };
  // A page with no icon would make the browser ask for one, and log the 404 as an error.
  const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
  await page.route("**/blank", (route) => route.fulfill(blank), { times: 1 });
  await page.goto("blank");
  await page.evaluate(
    (text) => localStorage.setItem("shut-the-box.game", text),
    JSON.stringify({ version: 1, data }),
  );
  await page.goto("./");
  await expect(tile(page, 1)).toBeVisible();
}

/** Opens the menu, and in it the fold with Share, Review, Export and Import. */
export async function openThisGame(page: Page) {
  await button(page, "Menu").click();
  await page.getByText("This game", { exact: true }).click();
}

export function savedRecord(page: Page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem("shut-the-box.game")).data.record);
}

/** No axe finding, and no sideways scroll. */
export async function expectAccessible(page: Page) {
  // A page starts only once its messages have come, which may be after it has loaded.
  await page.locator("h1").first().waitFor({ state: "attached" });
  expect(await axeFindings(page)).toEqual([]);
  await expectNoSidewaysScroll(page);
}

export async function expectNoSidewaysScroll(page: Page) {
  const { scrollWidth, clientWidth } = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return { scrollWidth, clientWidth };
  });
  expect(scrollWidth).toBeLessThanOrEqual(clientWidth);
}

async function aimAt(page: Page, target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  return { devtools, x: x + width / 2, y: y + height / 2, start: Date.now() };
}

/** Sends a touch's steps, each a type, its fingers' offsets from the target, and its time in ms. */
export async function touch(page: Page, target: Locator, steps) {
  const { devtools, x, y, start } = await aimAt(page, target);
  for (const [type, fingers, ms] of steps) {
    await devtools.send("Input.dispatchTouchEvent", {
      type: `touch${type}`,
      touchPoints: fingers.map(([right, down], id) => ({ id, x: x + right, y: y + down })),
      timestamp: (start + ms) / 1000,
    });
  }
}

export const tapAt = (ms: number, length = 40, right = 0) => [
  ["Start", [[right, 0]], ms],
  ["End", [], ms + length],
];

/** Presses a key that was pressed a moment ago. Another key between the two shows it is no double tap. */
export async function pressAnew(page: Page, key: string) {
  await page.keyboard.press("Shift");
  await page.keyboard.press(key);
}

/**
 * Each way to press a control twice. The presses are 100 ms apart by their own clock, however busy
 * the machine is, and the second is sent after `between`, when the first has done its work.
 */
export const DOUBLE_TAPS = {
  finger: twice(async ({ devtools, x, y }, timestamp) => {
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x, y }],
      timestamp,
    });
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timestamp + 0.04,
    });
  }),
  mouse: twice(async ({ devtools, x, y }, timestamp, clickCount) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await devtools.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        button: "left",
        clickCount,
        timestamp,
      });
    }
  }),
  key: twice(async ({ devtools, target }, timestamp, count) => {
    if (count === 1) await target.press("Shift");
    for (const type of ["keyDown", "keyUp"]) {
      const enter = { key: "Enter", text: "\r", windowsVirtualKeyCode: 13 };
      await devtools.send("Input.dispatchKeyEvent", { type, ...enter, timestamp });
    }
  }),
};

function twice(press) {
  return async (page: Page, target: Locator, between = async () => {}) => {
    const aim = { ...(await aimAt(page, target)), target };
    // A second ahead, so that the pair stands apart from whatever was pressed just before.
    await press(aim, aim.start / 1000 + 1, 1);
    await between();
    await press(aim, aim.start / 1000 + 1.1, 2);
  };
}
