import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../test-support/command.js";
import {
  button,
  expect,
  expectAccessible,
  openGame,
  openThisGame,
  playRoll,
  statusLine,
  test,
} from "../support/browser.js";
import { downloadedText, importFile, sampleArchive, storedLog } from "../support/history.js";

const fixture = (name) => JSON.parse(readFileSync(join(ROOT, "fixtures/formats", name), "utf8"));
const EXPORT = fixture("history-export-v1.json");
const DATABASE = fixture("history-database-v1.json");

const figures = (page) => page.locator(".history-tray dd");
const games = (page) => page.locator(".history-game");
const exported = async (page) => JSON.parse(await downloadedText(page, "Export"));

/** Opens the history over a database with these contents. */
async function openHistory(page, changes = {}) {
  await page.goto("healthz");
  await page.evaluate(
    ({ name, version, stores }) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
          for (const [title, rows] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(title);
            for (const [key, value] of rows) store.put(value, key);
          }
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    { ...DATABASE, ...changes },
  );
  await page.goto("./#/history");
}

test("a finished game joins the history, is judged, and opens its review", async ({ page }) => {
  await openGame(page, { actions: [{ roll: [1, 2] }, { shut: [1, 2] }] });
  await playRoll(page, [1, 1]);
  await button(page, "Menu").click();
  await page.getByRole("link", { name: /^History/ }).click();
  await expect(figures(page)).toHaveText(["1", "–", "42", "42.0", "0"]);
  await expect(page.getByText("the average decision cost 6.15 points")).toBeVisible();

  const judged = async () => (await storedLog(page)).filter(({ type }) => type === "judged");
  expect(await judged(), "the review was stored").toMatchObject([{ games: { length: 1 } }]);
  await page.reload();
  await expect(page.getByText("the average decision cost 6.15 points")).toBeVisible();
  expect(await judged(), "the game was not judged again").toHaveLength(1);
  await games(page).click();
  await expect(page.locator(".review-player")).toContainText("1 error in 1 decision");
});

test("a stored history shows each player and rule set, with units apart", async ({ page }) => {
  await openHistory(page);
  await expect(games(page)).toHaveText([
    /Ada wins!/,
    /Greedy wins!/,
    /Ada scored 34/,
    /Ada scored 42/,
    /美咲 wins!/,
  ]);
  await page.getByLabel("Player", { exact: true }).selectOption("Ada");
  await expect(figures(page)).toHaveText(["4", "1", "0", "29.5", "1"]);
  await expect(page.locator(".history-trend > p")).toHaveText([
    "Lately the average decision costs nothing, down from 6.15.",
    "In the one game so far, the average decision cost 16.9% in winning chances.",
  ]);
  await expect(page.getByRole("row", { name: /Greedy/ })).toHaveAccessibleName(
    "1 Greedy (greedy computer) 1 1 +0.5",
  );
  await page.getByText("The figures").first().click();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 640 });
  await page
    .getByLabel("Rules", { exact: true })
    .selectOption("House rules (10 tiles, scored as digits)");
  await expect(figures(page)).toHaveText(["1", "0", "24", "24.0", "0"]);
  await page.getByLabel("Only this player and these rules").check();
  await expect(games(page)).toHaveText([/美咲 wins!/]);
  await expectAccessible(page);
});

test("an import comes out of an export whole, and importing twice adds nothing", async ({
  page,
}) => {
  await page.goto("./#/history");
  await expect(page.getByText("No games yet")).toBeVisible();
  await expectAccessible(page);
  await importFile(page, Buffer.from(`\uFEFF${JSON.stringify(EXPORT, null, 2)}`, "utf16le"));
  await expect(
    page.getByText(
      "Added 5 games. Added 1 daily result. Added 1 best score. Added 1 solved puzzle.",
    ),
  ).toBeVisible();
  const sorted = JSON.stringify(EXPORT, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
  await importFile(page, Buffer.from(sorted));
  await expect(page.getByText("Nothing was added. 5 games were here already.")).toBeVisible();
  const [first] = EXPORT.games;
  const fromRival = { ...first, record: { ...first.record, ownSeat: 1 } };
  await importFile(page, { ...EXPORT, games: [fromRival] });
  await expect(page.getByText(/Nothing was added. 1 game was/)).toBeVisible();
  expect(await exported(page)).toMatchObject(EXPORT);

  const csv = await downloadedText(page, "CSV for a spreadsheet");
  expect(csv).toMatch(/^\uFEFF"game","finished_utc"/);
  expect(csv).toContain(`"k3x-5","2026-03-05 18:00:00","classic",2,1,"'=1+1",,false,10`);
});

test("an import overwrites nothing, and says what it could not read", async ({ page }) => {
  await openHistory(page);
  await importFile(page, { ...EXPORT, version: 2 });
  await expect(page.locator(".notice")).toContainText("cannot be opened. It has version 2");
  await button(page, "Dismiss").click();

  const clash = { ...EXPORT.games[1], id: EXPORT.games[0].id };
  const file = {
    ...sampleArchive(0),
    games: [clash, { id: "x" }, clash],
    daily: { "2026-03-07": [] },
  };
  await importFile(page, file);
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await expect(
    page.getByText(
      /^Added 1 game\..*2 entries could not be read\. Game 2 was left out\. Its "finishedAt"/,
    ),
  ).toBeVisible();
  await importFile(page, file);
  await expect(page.getByText(/^Nothing was added/)).toBeVisible();
  await expect(games(page)).toHaveCount(6);
  expect((await exported(page)).games[0]).toMatchObject(EXPORT.games[0]);
});

test("Undo brings back every game that its bar counts, by keyboard too", async ({ page }) => {
  await openHistory(page);
  await button(page, /^Delete: Greedy wins/).press("Enter");
  await expect(button(page, "Undo")).toBeFocused();
  await expect(games(page)).toHaveCount(4);
  await button(page, "Delete all").click();
  await button(page, "Delete").click();
  await expect(page.getByText("5 games deleted.")).toBeVisible();
  await expect(page.getByText("No games yet")).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press("Enter");
  await expect(games(page)).toHaveCount(5);
  await expect(button(page, "Undo")).toHaveCount(0);
  expect((await exported(page)).games).toMatchObject(EXPORT.games);
  await button(page, /^Delete: Greedy wins/).click();
  await expect(games(page)).toHaveCount(4);
  await page.reload();
  await expect(games(page)).toHaveCount(4);
});

test("a deleted game leaves the database once its page has gone, and an import brings it back", async ({
  page,
  context,
}) => {
  const isStored = async (tab) => JSON.stringify(await storedLog(tab)).includes("k3x-4");
  await openHistory(page);
  await button(page, /^Delete: Greedy wins/).click();
  await expect(games(page)).toHaveCount(4);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(games(other)).toHaveCount(4);
  await button(page, "Undo").click();
  await expect(games(other)).toHaveCount(5);

  await button(page, /^Delete: Greedy wins/).click();
  await expect(games(other)).toHaveCount(4);
  expect(await isStored(other)).toBe(true);
  await page.reload();
  await expect.poll(() => isStored(other)).toBe(false);
  await importFile(other, EXPORT);
  await other.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await expect(games(other)).toHaveCount(5);
});

test.describe("in German", () => {
  test.use({ locale: "de" });
  test("a renamed You plays on, and a merge of rivals warns", async ({ page }) => {
    const [, game] = DATABASE.stores.games[0];
    const record = { ...game.record, players: [{ name: "You" }, { name: "Ben" }] };
    await openHistory(page, { stores: { games: [["a", { ...game, record }]], summaries: [] } });
    await page.getByRole("button", { name: /umbenennen/i }).click();
    const field = page.getByRole("dialog").getByRole("textbox");
    await expect(field).toHaveValue("Du");
    await field.fill("ben");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("in 1 Spiel");
    await field.fill("Kim");
    await field.press("Enter");
    await expect(games(page)).toHaveText([/Kim/]);
    expect(await page.evaluate(() => localStorage["shut-the-box.own-person"])).toContain("Kim");
  });
});

test("a long list grows on request, and Back from a review finds the screen as it was", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto("./#/history");
  await importFile(page, sampleArchive(15));
  await expect(games(page)).toHaveCount(10);
  await button(page, "Show more").click();
  await expect(games(page)).toHaveCount(15);
  await expect(games(page).nth(9)).toBeFocused();

  const player = page.getByLabel("Player", { exact: true });
  await player.selectOption("美咲");
  await page.getByLabel("Only this player and these rules").check();
  await expect(page.getByText(/^Lately/)).toBeVisible();
  await expect(page.getByText(/^(Too few decisions|Level: )/)).toBeVisible();
  await games(page).last().scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  expect(top).toBeGreaterThan(0);
  await games(page).last().click();
  await expect(page.locator(".review-player").first()).toBeVisible();
  await page.goBack();
  await expect(games(page)).toHaveCount(3);
  await expect(player).toHaveValue("美咲");
  await expect(games(page).last()).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(top);
});

test("each Import takes the other's file, from an input that is in the document", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { click } = HTMLInputElement.prototype;
    HTMLInputElement.prototype.click = function () {
      if (this.isConnected) click.call(this);
    };
  });
  await page.goto("./");
  await openThisGame(page);
  await importFile(page, EXPORT);
  await expect(page.locator(".notice")).toContainText("Added 5 games.");
  await expect(games(page)).toHaveCount(5);

  const { record } = EXPORT.games[0];
  await importFile(page, record);
  await expect(page.getByText("Nothing was added. 1 game was here already.")).toBeVisible();
  await importFile(page, { ...record, actions: [{ open: [1] }, { open: [2] }] });
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await expect(games(page)).toHaveCount(6);
  await importFile(page, Buffer.from(await downloadedText(page, "CSV for a spreadsheet")));
  await expect(page.getByText("6 games were here already. There is nothing to add.")).toBeVisible();
  await page.keyboard.press("Escape");
  await importFile(page, { ...record, actions: [{ roll: [3, 5] }] });
  await expect(statusLine(page)).toContainText("Ada rolled 8.");
});

for (const [granted, advice] of [
  [false, "Export it before a break"],
  [true, "Export it before you clear"],
]) {
  test(`History asks for lasting storage, and says when to export (granted: ${granted})`, async ({
    page,
  }) => {
    await page.addInitScript(
      ([answer, last]) => {
        navigator.storage.persist = async () => answer;
        localStorage.setItem("shut-the-box.last-export", JSON.stringify(last));
      },
      [granted, fixture("last-export-v1.json")],
    );
    await openHistory(page, fixture("history-database-v2.json"));
    await expect(page.getByText(`and 2 games are newer. ${advice}`)).toBeVisible();
    await exported(page);
    await expect(page.getByText(/and no game is newer\.$/)).toBeVisible();
  });
}

test("damaged games are kept apart, and damaged summaries are made again", async ({ page }) => {
  const [, sound] = DATABASE.stores.games[0];
  const unreadable = {
    torn: "half a game",
    newer: { ...sound, version: 2 },
    bad: { ...sound, record: {} },
  };
  const summaries = DATABASE.stores.summaries.map(([shelf]) => [shelf, { version: 2, json: "[{" }]);
  await openHistory(page, {
    stores: { games: [...DATABASE.stores.games, ...Object.entries(unreadable)], summaries },
  });
  await expect(games(page)).toHaveCount(5);
  await expect(page.getByText("3 stored games are damaged or from a newer release")).toBeVisible();
  const rows = Object.values(JSON.parse(await downloadedText(page, "Download unreadable games")));
  expect(Object.fromEntries(rows.map(({ id, game }) => [id, game]))).toEqual(unreadable);
  await button(page, "Delete unreadable games").click();
  await expect(page.getByText("3 games deleted.")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByText("3 stored games are damaged")).toBeVisible();
});

test("a newer release's database is left alone", async ({ page }) => {
  await openHistory(page, { version: 3 });
  await expect(page.getByRole("alert")).toContainText("A newer release has stored this history");
});

test("a game that could not be kept joins the history on the next visit", async ({ page }) => {
  await openGame(page, { actions: [{ roll: [1, 2] }, { shut: [1, 2] }] });
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  await playRoll(page, [1, 1]);
  await expect(page.getByText("blocked or full")).toBeVisible();
  await page.reload();
  await page.goto("./#/history");
  await expect(games(page)).toHaveCount(1);
});

test("with storage blocked, a game still ends and the history says why it is empty", async ({
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await openGame(page, { actions: [{ roll: [1, 2] }, { shut: [1, 2] }] });
  await playRoll(page, [1, 1]);
  await expect(page.locator(".notice")).toContainText("storage is blocked or full");
  await page.goto("./#/history");
  await expect(page.getByRole("alert")).toContainText("storage is blocked");
});
