import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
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

/** Makes the page's next dice show these faces, by standing in for the browser's randomness. */
export function loadDice(page: Page, faces: number[]) {
  return page.evaluate((queue) => {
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

export function savedRecord(page: Page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem("shut-the-box.game")).data.record);
}

/** No axe finding, and no sideways scroll. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .setLegacyMode()
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
  await expectNoSidewaysScroll(page);
}

export async function expectNoSidewaysScroll(page: Page) {
  const { scrollWidth, clientWidth } = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return { scrollWidth, clientWidth };
  });
  expect(scrollWidth).toBeLessThanOrEqual(clientWidth);
}

/** Sends a touch's steps, each a type, its fingers' offsets from the target, and its time in ms. */
export async function touch(page: Page, target: Locator, steps) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [type, fingers, ms] of steps) {
    await devtools.send("Input.dispatchTouchEvent", {
      type: `touch${type}`,
      touchPoints: fingers.map(([right, down], id) => ({
        id,
        x: x + width / 2 + right,
        y: y + height / 2 + down,
      })),
      timestamp: (start + ms) / 1000,
    });
  }
}

export const tapAt = (ms: number, length = 40, right = 0) => [
  ["Start", [[right, 0]], ms],
  ["End", [], ms + length],
];
