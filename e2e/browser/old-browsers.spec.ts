// Chromium, less what older versions lack. Firefox and WebKit play in e2e/package.
import { button, expect, test } from "../support/browser.js";
import { playOn } from "../support/play.js";

const AS_CHROME_109 = `
  for (const name of ["toReversed", "toSorted", "toSpliced", "with"]) delete Array.prototype[name];
  delete Array.fromAsync;`;

test("Chrome 109 plays a match against the computer, whose worker lacks the same", async ({
  page,
}) => {
  await page.addInitScript(AS_CHROME_109);
  let workers = 0;
  await page.route("**/worker-*.js", async (route) => {
    workers++;
    const body = AS_CHROME_109 + (await (await route.fetch()).text());
    await route.fulfill({ contentType: "text/javascript", body });
  });
  await page.goto("./#/new/v=1&tiles=6");
  await page.getByLabel("Player 2 is played by").selectOption("perfect");
  await button(page, "Start the game").click();
  await playOn(page);
  await page.locator(".controls .tool").last().click();
  await expect(page.locator("main")).toContainText(/luck/i);
  expect(workers).toBeGreaterThan(0);
});

test.describe(() => {
  test.use({ locale: "de-AT" });

  test("an older browser is told so in its language, in place of the game", async ({ page }) => {
    await page.addInitScript(`${AS_CHROME_109} CSS.supports = () => false;`);
    await page.goto("./", { waitUntil: "networkidle" });
    await expect(page.locator("body")).toHaveText(/^Dieser Browser ist zu alt.*Chrome 109/s, {
      useInnerText: true,
    });
    await expect(page.getByRole("button")).toHaveCount(0);
  });
});
