import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectAccessible,
  openGame,
  openThisGame,
  playRoll,
  savedRecord,
  statusLine,
  test,
  tile,
} from "../../support/browser.js";
import { HOME_NETWORK_HOST } from "../../support/chromium.js";

const RECORD = readFileSync("fixtures/formats/record-v1.json", "utf8");

async function importFile(page, buffer) {
  await openThisGame(page);
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import").click();
  await (await chooser).setFiles({ name: "game.json", mimeType: "application/json", buffer });
}

async function downloadFrom(page, name) {
  const download = page.waitForEvent("download");
  await button(page, name).click();
  return readFileSync(await (await download).path(), "utf8");
}

test("a reload in mid-pick comes back to the same roll", async ({ page }) => {
  await page.goto("./");
  await playRoll(page, [3, 5], [1]);
  await page.reload();
  await expect(statusLine(page)).toHaveText("You rolled 8. 7 more to go.");
  await expect(tile(page, 1)).toHaveAccessibleName("Tile 1, picked");
});

test("browser storage of version 1 opens whole", async ({ page }) => {
  const stored = JSON.parse(readFileSync("fixtures/formats/local-storage-v1.json", "utf8"));
  await page.goto("healthz");
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  await page.goto("./");
  await expect(statusLine(page)).toHaveText("Zoë rolled 8. 7 more to go.");
  await expect(button(page, "Unmute")).toBeVisible();
  await page.getByRole("link", { name: "New game" }).click();
  await expect(page.getByLabel("Name of player 1")).toHaveValue("Zoë");
  await button(page, "Start the game").click();
  await button(page, "Drop it").click();
  await expect(page.getByText("Best score: 3")).toBeVisible();
});

test("two tabs play one game, and a tab that missed a move catches up instead of writing", async ({
  page,
  context,
}) => {
  await openGame(page);
  const other = await context.newPage();
  await other.goto("./");
  const asleep = await context.newPage();
  await asleep.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await asleep.goto("./");
  await expect(button(asleep, "Roll")).toBeEnabled();

  await playRoll(page, [3, 5]);
  await tile(other, 8).click();
  await expect(statusLine(page)).toContainText("You shut 8.");
  await playRoll(asleep, [6, 6]);
  await expect(statusLine(asleep)).toContainText("You shut 8.");
  expect((await savedRecord(page)).actions).toEqual([{ roll: [3, 5] }, { shut: [8] }]);
});

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [fault, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${fault} the game plays on, and says so once`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto("./");
    await playRoll(page, [3, 5]);
    await expect(page.getByText("blocked or full")).toBeVisible();
    await button(page, "Dismiss").click();
    await tile(page, 8).click();
    await expect(statusLine(page)).toContainText("You shut 8.");
    await expect(page.getByText("blocked or full")).toHaveCount(0);
  });
}

test("a damaged save is set aside for download, and outlasts the next game", async ({ page }) => {
  const damaged = '{"version":1,"data":{"rec';
  await page.goto("healthz");
  await page.evaluate((text) => localStorage.setItem("shut-the-box.game", text), damaged);
  await page.goto("./");

  await expectAccessible(page);
  expect(await downloadFrom(page, "Download it")).toBe(damaged);
  await playRoll(page, [3, 5]);
  await page.reload();
  await openThisGame(page);
  expect(await downloadFrom(page, "Download damaged save 1")).toBe(damaged);
});

test("a newer release's save is left where it is", async ({ page }) => {
  const newer = '{"version":99,"data":{}}';
  await page.goto("healthz");
  await page.evaluate((text) => localStorage.setItem("shut-the-box.game", text), newer);
  await page.goto("./");
  await expect(page.getByText("A newer release has saved here.")).toHaveCount(1);
  await button(page, "Dismiss").click();
  await playRoll(page, [3, 5]);
  await expect(page.locator(".status")).toContainText("You rolled 8.");
  expect(await page.evaluate(() => localStorage.getItem("shut-the-box.game"))).toBe(newer);
});

test("a game is imported, exported and shared with every field, over plain HTTP too", async ({
  page,
  server,
}) => {
  await page.goto(`http://${HOME_NETWORK_HOST}:${server.port}/`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await importFile(page, Buffer.from(`\uFEFF${RECORD.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(statusLine(page)).toContainText("Zoë rolled 8.");
  await openThisGame(page);
  expect(JSON.parse(await downloadFrom(page, "Export"))).toMatchObject(JSON.parse(RECORD));
  await button(page, "Share").click();
  await button(page, "Copy").click();
  await expect(page.getByText(/Copied|ready to copy/)).toBeVisible();
  await expectAccessible(page);

  const link = await page.getByRole("textbox").inputValue();
  await page.goto(server.url + new URL(link).hash);
  await expect(statusLine(page)).toContainText("Zoë rolled 8.");
  expect(await savedRecord(page)).toMatchObject(JSON.parse(RECORD));
  await tile(page, 8).click();
  await page.reload();
  await expect(statusLine(page)).toContainText("Zoë shut 8.");
});

test("a bad file or link is refused with its cause, and the game under way stays", async ({
  page,
}) => {
  await page.goto("./");
  await playRoll(page, [3, 5]);
  await importFile(page, Buffer.from(RECORD.replace('"shut":[2]', '"shut":[13]')));
  await expect(
    page.getByText("That file cannot be opened. Action 2 cannot be played. There is no tile 13"),
  ).toBeVisible();
  await page.goto("./#/game/1.eJyr");
  await expect(page.getByText("damaged or cut short")).toBeVisible();
  await expect(page.locator(".notice"), "the error went with its screen").toHaveCount(0);
  await page.goto(`./${readFileSync("fixtures/formats/game-link-v1.txt", "utf8").trim()}`);
  await button(page, "Keep it").click();
  await expect(statusLine(page)).toContainText("You rolled 8.");
});

test("a file that continues the game opens at once, and one that drops a stopped match asks", async ({
  page,
}) => {
  const rules = { format: "rounds" };
  await openGame(page, {
    rules,
    players: ["Ada", "Ben"],
    actions: [{ roll: [3, 5] }],
    mode: "own-dice",
  });
  await openThisGame(page);
  const exported = JSON.parse(await downloadFrom(page, "Export"));
  await page.keyboard.press("Escape");
  const later = { ...exported, actions: [...exported.actions, { shut: [8] }] };
  await importFile(page, Buffer.from(JSON.stringify(later)));
  await expect(statusLine(page)).toContainText("Ada shut 8.");

  await button(page, "Stop and see the standings").click();
  await importFile(page, Buffer.from(RECORD));
  await expect(page.getByRole("dialog")).toContainText("Drop the stopped match?");
  await button(page, "Keep it").click();
  expect((await savedRecord(page)).actions).toEqual(later.actions);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importFile(page, Buffer.from(JSON.stringify(later)));
  await expect(button(page, "Rolled a 6")).toBeVisible();
});
