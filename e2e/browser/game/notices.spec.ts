import { button, expect, playRoll, test } from "../../support/browser.js";

test.use({ viewport: { width: 360, height: 640 } });

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.goto("healthz");
  await page.evaluate(() => {
    localStorage.setItem("shut-the-box.game", "{");
    localStorage.setItem("shut-the-box.preferences", '{"version":99,"data":{}}');
  });
  await page.goto("./");
});

test("notices come one at a time, cover nothing, and go by themselves", async ({ page }) => {
  const notice = page.locator(".notice");
  await expect(notice).toHaveCount(1);
  const { y, height } = await notice.boundingBox();
  expect((await page.locator(".play").boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  await expect(button(page, "Roll")).toBeInViewport({ ratio: 1 });
  await playRoll(page, [3, 5]);
  const first = await notice.textContent();
  await page.clock.fastForward(12_000);
  await expect(notice).not.toHaveText(first);
  await expect(async () => {
    await page.clock.fastForward(12_000);
    expect(await notice.count()).toBe(0);
  }).toPass();
});

test("a notice waits while it has focus, and gives focus back", async ({ page }) => {
  await button(page, "Menu").focus();
  await button(page, "Dismiss").focus();
  await page.clock.fastForward(60_000);
  await expect(button(page, "Dismiss")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Menu")).toBeFocused();
});
