import type { BrowserContext, Page } from "@playwright/test";
import { firstMove, type TableClient } from "../../test-support/table-client.js";
import { test as base, button, expect, tile } from "./browser.js";

/** `newDevice` gives a page with storage of its own. It may fail to connect, but in no other way. */
export const test = base.extend<{ newDevice(): Promise<Page> }>({
  newDevice: async ({ browser, pageErrors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      context.on("weberror", (error) => pageErrors.push(String(error.error())));
      context.on("console", (message) => {
        const isFault =
          message.type() === "error" && !/^WebSocket connection|net::ERR_/.test(message.text());
        if (isFault) pageErrors.push(message.text());
      });
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

export const heading = (page: Page) => page.getByRole("heading", { level: 1 });
export const tableStatus = (page: Page) => page.locator(".table-status p");
export const playerRow = (page: Page, name: string) =>
  page.locator(".players li").filter({ hasText: name });

/** Opens a table, and gives its code. A shut box never ends its match, whatever the dice do. */
export async function openTable(page: Page, site: string, rules = {}, turnSeconds = null) {
  const data = { name: "", rules: { shutWins: false, ...rules }, turnSeconds };
  await page.addInitScript(
    (text) => location.host && localStorage.setItem("shut-the-box.table-set-up", text),
    JSON.stringify({ version: 1, data }),
  );
  await page.goto(site);
  await button(page, "Menu").click();
  await page.getByRole("link", { name: /^Play online/ }).click();
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Open the table").click();
  return (await page.locator(".table-code").innerText()).replace(" ", "");
}

export async function takeSeat(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Take a seat").click();
  await expect(playerRow(page, name)).toContainText("you");
}

/** Presses one of the rare actions. */
export async function chooseOption(page: Page, name: string) {
  await button(page, "Table options").click();
  await button(page, name).click();
}

/** Makes the next move by tapping. `referee` watches the table, and so knows what is legal. */
export async function tapMove(page: Page, referee: TableClient) {
  const move = firstMove(referee.match);
  const { length } = referee.match.actions;
  const isMade = () => referee.match.actions.length > length;
  if (move.tiles) {
    const { picked } = referee.match;
    for (const number of move.tiles.filter((n) => !picked.includes(n))) {
      await tile(page, number).click();
    }
  } else {
    await button(page, move.dice === 1 ? /^Roll one die/ : /^Roll(?! one)/).click();
  }
  await referee.until(isMade);
}

/** Plays each seat on its page, and waits out the others, until the end or `isEnough`. */
export async function tapOn(seats: (Page | null)[], referee: TableClient, isEnough = () => false) {
  const isDone = () => referee.match?.phase === "over" || isEnough();
  const toAct = () => referee.match?.phase === "playing" && seats[referee.match.game.seat];
  for (;;) {
    await referee.until(() => isDone() || toAct());
    if (isDone()) return;
    await tapMove(toAct(), referee);
  }
}
