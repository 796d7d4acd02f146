import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readCatalogues } from "../../scripts/messages/catalogues.js";
import { ROOT } from "../../test-support/command.js";
import { expect, test } from "../support/browser.js";
import { launchOptions } from "../support/chromium.js";
import { clippedTexts } from "./tour/inspect.js";
import { messagePattern } from "./tour/language.js";

// Unlike the other tests, these load the textures, which count towards the size.
test.use({ launchOptions });

const named = (page, language, id, role = "button") =>
  page.getByRole(role, { name: messagePattern(language, id) });

test("each language loads alone, within 165 kB, and fits the narrowest phone", async ({
  browser,
  server,
}) => {
  for (const language of readCatalogues().keys()) {
    const page = await browser.newPage({
      locale: `${language}-BE`,
      viewport: { width: 320, height: 568 },
    });
    const responses = [];
    page.on("response", (response) => responses.push(response));
    await page.goto(server.url);
    await expect(page.locator("h1")).toHaveText(messagePattern(language, "narration.turnTitle"));
    await expect
      .poll(() => responses.filter((each) => each.url().endsWith(".svg")).length)
      .toBeGreaterThanOrEqual(2);
    await page.evaluate("document.fonts.ready");
    await expect(page).toHaveTitle(messagePattern(language, "app.name"));
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page.locator("html")).toHaveAttribute("dir", language === "ar" ? "rtl" : "ltr");
    expect(responses.map((each) => each.url()).filter((url) => url.includes("/messages-"))).toEqual(
      [expect.stringContaining(`-${language}.json`)],
    );
    const sizes = await Promise.all(
      responses.map(async (each) => gzipSync(await each.body()).length),
    );
    expect(
      sizes.reduce((sum, size) => sum + size),
      language,
    ).toBeLessThanOrEqual(165_000);
    expect(await clippedTexts(page)).toEqual([]);
    const manifest = await page.request.get(
      await page.locator('link[rel="manifest"]').evaluate((link) => link.href),
    );
    expect(await manifest.json()).toMatchObject({
      lang: language,
      description: expect.stringMatching(messagePattern(language, "app.description")),
    });
    await page.close();
  }
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow", locale: "pl" });

  test("a picked language keeps the game, is remembered, and is there offline", async ({
    page,
    context,
  }) => {
    await page.goto("./");
    await named(page, "en", "game.rollButton").click();
    const saved = () => page.evaluate(() => localStorage.getItem("shut-the-box.game"));
    const before = await saved();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await named(page, "en", "app.menu").click();
    await page.getByLabel("Language").selectOption({ label: "Deutsch" });
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    expect(await saved()).toBe(before);
    const stored = await page.evaluate(() =>
      JSON.parse(localStorage.getItem("shut-the-box.language")),
    );
    expect(stored).toEqual(
      JSON.parse(readFileSync(join(ROOT, "fixtures/formats/language-v1.json"), "utf8")),
    );

    await page.waitForLoadState("networkidle");
    await context.setOffline(true);
    await page.reload();
    await named(page, "de", "app.newGame", "link").click();
    await expect(page.locator("h1")).toHaveText(messagePattern("de", "app.newGame"));
  });
});

test("a number field takes Arabic and Japanese digits", async ({ page }) => {
  await page.goto("#/new/v=1&format=rounds&rounds=4");

  const rounds = page.getByRole("spinbutton", { name: "Rounds", includeHidden: true });
  await rounds.evaluate((field) => field.closest("details")?.setAttribute("open", ""));
  for (const [typed, value] of [
    ["١٢", "12"],
    ["７", "7"],
  ]) {
    await rounds.fill(typed);
    await expect(rounds).toHaveAttribute("aria-valuenow", value);
  }
});
