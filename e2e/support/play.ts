import type { Page } from "@playwright/test";
import { button, expect, pressAnew } from "./browser.js";
import { nextPress } from "./next-press.js";

export const HANDS = {
  mouse: (page: Page, { x, y }) => page.mouse.click(x, y),
  touch: (page: Page, { x, y }) => page.touchscreen.tap(x, y),
  // Focus follows the game, and needs moving only from one picked tile to the next.
  keyboard: async (page: Page, { picking }) => {
    if (picking) await page.keyboard.press("ArrowRight");
    await pressAnew(page, "Enter");
  },
};

/** Plays on until the match is over, or for a number of presses. */
export async function playOn(page: Page, hand = HANDS.mouse, presses = 2000) {
  for (let press = 0; press < presses; press++) {
    const target = await page.waitForFunction(nextPress);
    const point = await target.jsonValue();
    if (point === "over") return;
    await hand(page, point);
  }
}

/** Chooses a box or an ending in the rules editor, from its fold if need be. */
export async function choosePreset(page: Page, name: string) {
  const radio = page
    .locator(".presets")
    .getByRole("radio", { name, exact: true, includeHidden: true });
  await radio.evaluate((input) => input.closest("details")?.setAttribute("open", ""));
  await radio.check();
}

/** Starts a match from the new-game screen, as a player would. */
export async function startMatch(
  page: Page,
  preset: string,
  names: string[],
  beforeStart = async () => {},
) {
  await page.goto("./");
  await page.getByRole("link", { name: "New game" }).click();
  await page.getByRole("spinbutton", { name: "Players" }).fill(String(names.length));
  for (const [index, name] of names.entries()) {
    await page.getByLabel(`Name of player ${index + 1}`, { exact: true }).fill(name);
  }
  await choosePreset(page, preset);
  await beforeStart();
  await button(page, "Start the game").click();
  await expect(page.locator(".banner")).toBeVisible();
}
