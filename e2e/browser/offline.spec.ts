import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../test-support/command.js";
import {
  test as base,
  button,
  expect,
  expectAccessible,
  openGame,
  playRoll,
  savedRecord,
  statusLine,
  tile,
} from "../support/browser.js";
import { HOME_NETWORK_HOST } from "../support/chromium.js";
import { downloadedText, importFile, sampleArchive } from "../support/history.js";
import { startStaticHost } from "../support/static-host.js";

const test = base.extend({
  host: async ({ context }, use) => {
    const host = await startStaticHost();
    await use(host);
    // A page that outlived its host would log its failed requests as errors.
    for (const page of context.pages()) await page.close();
    host.stop();
    expect(host.missed).toEqual([]);
  },
});

test.use({ serviceWorkers: "allow" });

const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const runsNextRelease = (page) => page.locator('script[src$="-next.js"]').first();

async function untilUpdateIsOffered(page) {
  await button(page, "Menu").click();
  await expect(page.getByText("A new version is ready")).toBeVisible();
}

test("after one visit to a static host, everything local works without it", async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await untilCached(page);
  host.stop();

  const cached = await page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return kept.flat().map(({ url }) => url.split("/").at(-1));
  });
  const assets = readdirSync(join(ROOT, "dist/web/assets")).filter(
    (name) => !/\.(br|gz)$/.test(name),
  );
  const isOtherLanguage = (name: string) => /^messages-\w+-(?!en\.)/.test(name);
  expect(cached).toEqual(expect.arrayContaining(assets.filter((name) => !isOtherLanguage(name))));
  expect(cached.filter(isOtherLanguage)).toEqual([]);

  // The tab of that first visit needs no reload.
  await playRoll(page, [1, 2]);
  await button(page, "Hint").click();
  await expect(page.locator(".tile.marked")).toHaveText(["3"]);

  await page.evaluate(() => {
    const save = JSON.parse(localStorage.getItem("shut-the-box.game"));
    save.data.record.players.push({ name: "Perfect", bot: "perfect" });
    save.data.record.actions.push({ shut: [1, 2] }, { roll: [1, 1] });
    localStorage.setItem("shut-the-box.game", JSON.stringify(save));
  });
  await page.goto(`${host.url}?from=chat`);
  await button(page, "Skip to the end").click();
  await button(page, "Review").click();
  await expect(page.locator(".review-player")).toHaveCount(2);

  await page.goto(`${host.url}#/history`);
  await expect(page.getByText(/cost .* in winning chances/)).toBeVisible();
  expect(JSON.parse(await downloadedText(page, "Export")).games).toHaveLength(1);
  await page.goto(`${host.url}#/daily`);
  await expect(page.getByText(/Daily box of/)).toBeVisible();
});

test("an update waits for the player, and for other tabs, and keeps the game", async ({
  page,
  context,
  host,
}) => {
  await page.goto(host.url);
  await untilCached(page);
  await playRoll(page, [3, 5], [1]);
  const record = await savedRecord(page);
  const other = await context.newPage();
  await other.goto(host.url);

  host.deployNextRelease();
  await untilUpdateIsOffered(page);
  await button(page, "Update").click();
  await expect(page.getByText("Close the game’s other tabs first")).toBeVisible();
  await expectAccessible(page);
  // The host no longer has this screen's code.
  await other.goto(`${host.url}#/help`);
  await expect(other.getByRole("heading", { name: "How to play" })).toBeVisible();
  await expect(runsNextRelease(page)).toHaveCount(0);

  await other.close();
  // The browser takes a moment to count a closed tab as gone.
  await expect(async () => {
    await button(page, "Update")
      .click({ timeout: 1000 })
      .catch(() => undefined);
    await expect(runsNextRelease(page)).toHaveCount(1, { timeout: 3000 });
  }).toPass();
  await expect(statusLine(page)).toContainText("7 more to go");
  expect(await savedRecord(page)).toEqual(record);
});

for (const link of ["ladder/3", "new/v=1&ladder=3"]) {
  test(`the unknown link ${link} updates every tab, once`, async ({ page, context, host }) => {
    await page.goto(host.url);
    await untilCached(page);
    await playRoll(page, [3, 5], [1]);
    host.deployNextRelease();
    const linked = await context.newPage();
    await linked.goto(`${host.url}#/${link}`);
    for (const tab of [linked, page]) await expect(runsNextRelease(tab)).toHaveCount(1);
    expect(linked.url()).toContain(link);
    await expect(statusLine(page)).toContainText("7 more to go");

    // The next release does not know it either, and with no host there is nothing more to try.
    host.stop();
    await linked.reload();
    await expect(linked.getByText("This link may need a newer version")).toBeVisible();
  });
}

test("without a service worker, a tab that stayed open updates at an unknown link", async ({
  page,
  host,
}) => {
  const url = host.url.replace("127.0.0.1", HOME_NETWORK_HOST);
  await page.goto(url);
  await expect(tile(page, 1)).toBeVisible();
  host.deployNextRelease();
  await page.goto(`${url}#/ladder`);
  await expect(runsNextRelease(page)).toHaveCount(1);
  await expect(page.getByRole("heading", { name: "There is no such page here" })).toBeVisible();
});

test("an update comes by itself once every tab has closed", async ({ page, host }) => {
  await page.goto(host.url);
  await untilCached(page);
  host.deployNextRelease();
  await untilUpdateIsOffered(page);
  await expect(async () => {
    await page.goto("healthz");
    await page.goto(host.url);
    expect(await runsNextRelease(page).count()).toBe(1);
  }).toPass();
});

test("over plain HTTP there is no service worker, and the game works", async ({ page, host }) => {
  await page.goto(`${host.url.replace("127.0.0.1", HOME_NETWORK_HOST)}#/daily`);
  expect(await page.evaluate(() => "serviceWorker" in navigator)).toBe(false);
  await button(page, /^Roll/).click();
  await expect(statusLine(page)).toContainText("You rolled");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: /^History/ }).click();
  await importFile(page, sampleArchive(2));
  await expect(page.locator(".history-game")).toHaveCount(2);
});

test("from our server it can be installed, and the server's routes pass by", async ({ page }) => {
  await openGame(page);
  await untilCached(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data, url } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  expect(readFileSync(join(ROOT, "dist/web/index.html"), "utf8")).not.toMatch(
    /<script(?![^>]* src=)/,
  );

  expect((await page.reload()).fromServiceWorker()).toBe(true);
  await expect(tile(page, 1)).toBeVisible();
  await expect(page.locator('meta[name="online-tables"]')).toHaveCount(1);
  const health = await page.goto("healthz");
  expect(health.fromServiceWorker()).toBe(false);
  expect(await health.json()).toMatchObject({ ok: true });
});
