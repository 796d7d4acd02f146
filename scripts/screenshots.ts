// Draws the pictures in the README from the built game: `npm run screenshots`.
import { chromium, type Page } from "@playwright/test";
import { button, openGame, tile } from "../e2e/support/browser.js";
import { launchOptions } from "../e2e/support/chromium.js";
import { startServer } from "../e2e/support/server.js";

const server = await startServer();
const browser = await chromium.launch(launchOptions);

async function picture(
  name: string,
  width: number,
  height: number,
  stage: (page: Page) => Promise<void>,
) {
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width, height },
    reducedMotion: "reduce",
  });
  await stage(page);
  await page.mouse.move(0, 0);
  await page.evaluate("document.fonts.ready");
  await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 88 });
  await page.close();
}

const match = {
  rules: { format: "elimination" },
  players: ["Ada", "Ben", { name: "Perfect bot", bot: "perfect" }],
  actions: [
    ...[
      [1, 4],
      [7, 9],
      [3, 8],
      [5, 6],
    ].map((open) => ({ open })),
    ...[{ roll: [4, 5] }, { shut: [9] }, { roll: [1, 3] }, { shut: [4] }, { roll: [3, 5] }],
  ],
};

await picture("game", 1280, 800, async (page) => {
  await openGame(page, match);
  await tile(page, 1).click();
});

await picture("hint", 390, 780, async (page) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openGame(page, match);
  await button(page, "Hint").click();
  await page.locator(".marked").first().waitFor();
});

await browser.close();
await server.stop();
