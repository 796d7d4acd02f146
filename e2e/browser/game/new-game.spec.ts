import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectAccessible,
  loadDice,
  playRoll,
  savedRecord,
  statusLine,
  test,
  tile,
} from "../../support/browser.js";
import { importFile } from "../../support/history.js";
import { choosePreset, startMatch } from "../../support/play.js";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const seatedNames = async (page) => (await savedRecord(page)).players.map(({ name }) => name);

test("who starts rotates the players, and the set-up is remembered", async ({ page }) => {
  await startMatch(page, "Pub", ["Ada", "Ben", "Cy"], () =>
    page.getByLabel("Who starts").selectOption("Ben"),
  );
  expect(await seatedNames(page)).toEqual(["Ben", "Cy", "Ada"]);
  await page.getByText("Rules in force: Pub").click();
  await expect(page.getByText("Everyone puts in 1 chip a round.")).toBeVisible();

  await page.reload();
  await page.getByRole("link", { name: "New game" }).click();
  await expect(page.getByRole("radio", { name: /^Pub/ })).toBeChecked();
  await page.getByLabel("Who starts").selectOption("Drawn by lot");
  await loadDice(page, [3]);
  await button(page, "Start the game").click();
  await expect(button(page, "Roll for Cy")).toBeVisible();
  expect(await seatedNames(page)).toEqual(["Cy", "Ada", "Ben"]);
});

test("changing one rule keeps the rest, a target is suggested, and the rules travel as a link", async ({
  page,
}) => {
  await page.goto("./#/new");
  await page.getByRole("radio", { name: /^Out at 45/ }).check();
  await page.getByText("House rules").click();
  await page.getByRole("spinbutton", { name: "Tiles" }).fill("12");
  await expect(page.getByText(/A target of 45 lasts about [12] round/)).toBeVisible();
  await expectAccessible(page);
  const target = Number((await button(page, /^Use \d+/).innerText()).slice(4));
  await button(page, /^Use \d+/).click();
  // The ending stays chosen, in its one place, and its picture follows the target.
  const ending = page.getByRole("group", { name: "How does it end?" });
  await expect(ending.locator(".option:has(:checked) svg")).toHaveText(String(target));
  await expect(radio(page, "One round")).toHaveCount(1);
  await button(page, "Share these rules").click();
  const link = await page.getByRole("textbox", { name: "A link to these rules" }).inputValue();

  await page.evaluate(() => localStorage.clear());
  await page.goto("healthz");
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(`${link}&fbclid=IwAR2).`);
  await expect(page.locator(".linked-rules").getByText("tiles 1 to 12")).toBeInViewport();
  await expect(page.getByRole("spinbutton", { name: "Tiles" })).toHaveValue("12");
  await button(page, "Start the game").click();
  expect((await savedRecord(page)).rules).toMatchObject({
    tiles: 12,
    format: "elimination",
    target,
  });
});

test("starting over asks before it drops a game under way", async ({ page }) => {
  await page.goto("./");
  await playRoll(page, [3, 5]);
  await page.getByRole("link", { name: "New game" }).click();
  await button(page, "Start the game").click();
  await expectAccessible(page);
  await button(page, "Keep it").click();
  await page.goBack();
  await expect(statusLine(page)).toContainText("You rolled 8.");
});

test("a set-up that cannot be played says why", async ({ page }) => {
  await page.goto("./#/new");
  await page.getByLabel("Name of player 2").fill("x".repeat(25));
  await expect(
    page.getByText("Check player 2. A name can have at most 24 characters."),
  ).toBeVisible();
  await choosePreset(page, "Pub");
  await button(page, "Remove player 2").click();
  await expect(page.locator(".start").getByText("A pot needs at least 2 players.")).toBeVisible();
  await expect(button(page, "Start the game")).toBeDisabled();
  await choosePreset(page, "One round");
  await expect(radio(page, "Pub")).toBeDisabled();
  await expect(radio(page, "Pub")).toHaveAccessibleDescription("A pot needs at least 2 players.");
});

test("a box and an ending go together, the start is tapped, and what cannot be played says why", async ({
  page,
}) => {
  await page.goto("./#/new");
  await expect(page.getByRole("radio")).toHaveCount(12);
  await choosePreset(page, "Two rows");
  await choosePreset(page, "Count up");
  await page.getByText("House rules").click();
  await expect(radio(page, "One tile")).toBeDisabled();
  await expect(page.getByText("Two rows need a box of 9 tiles or fewer.")).toBeVisible();
  await radio(page, "1 row").check();
  await expect(radio(page, "Digits")).toHaveAccessibleDescription(
    "Count up does not go with digit scores.",
  );
  for (const number of [1, 3]) await tile(page, number).click();
  await expect(radio(page, "2 rows")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Start the game").click();
  expect((await savedRecord(page)).rules).toMatchObject({
    start: [2, 4, 5, 6, 7, 8, 9],
    format: "points",
    target: 200,
  });
});

test("the device remembers its players: version 1 opens, and a tap seats or unseats one", async ({
  page,
}) => {
  await page.goto("healthz");
  const stored = JSON.parse(readFileSync("fixtures/formats/players-v1.json", "utf8"));
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  await page.goto("./#/history");
  await importFile(page, "fixtures/formats/history-export-v1.json");
  await expect(page.getByText("Ada wins!")).toBeVisible();

  await page.goto("./#/new");
  const here = (name) => page.getByRole("checkbox", { name });
  for (const name of ["Zoë", "Ada Lovelace"]) await here(name).check();
  await button(page, "Add a player").click();
  await page.keyboard.type("Cy");
  await here("Ada Lovelace").uncheck();
  await expectAccessible(page);
  await button(page, "Start the game").click();
  expect(await seatedNames(page)).toEqual(["Zoë", "Cy"]);

  await page.getByRole("link", { name: "New game" }).click();
  await page.getByText("Rename or merge").click();
  await button(page, "Edit Cy").click();
  await page.getByLabel("New name for Cy").fill("Cyrus");
  await page.keyboard.press("Enter");
  await expect(page.locator(".who-is-here .option")).toHaveText([
    "Zoë",
    "Cyrus",
    "Ada Lovelace",
    /ليلى/,
  ]);
  await expect(here("Cyrus")).toBeChecked();
  expect(await seatedNames(page)).toEqual(["Zoë", "Cyrus"]);
});

test("typing a count keeps the names, and a doubled or blank name is pointed out", async ({
  page,
}) => {
  await page.goto("./#/new");
  const count = page.getByRole("spinbutton", { name: "Players" });
  const name = (player) => page.getByLabel(`Name of player ${player}`, { exact: true });
  await count.fill("4");
  for (const [seat, typed] of ["Ann", "Ben", "Cy", "Di"].entries())
    await name(seat + 1).fill(typed);
  await page.getByLabel("Who starts").selectOption("Cy");
  await count.selectText();
  await count.pressSequentially("10");

  for (const [typed, cause] of [
    [" ann", "is taken"],
    ["  ", "at least 1"],
    ["\u200b", "at least 1"],
  ]) {
    await name(10).fill(typed);
    await button(page, "Start the game").click({ force: true });
    await expect(page.locator(".start").getByRole("alert")).toContainText(cause);
    await expect(name(10)).toBeFocused();
  }
  await count.fill("4");
  await button(page, "Start the game").click();
  expect(await seatedNames(page)).toEqual(["Cy", "Di", "Ann", "Ben"]);
});

test("a bad value in folded house rules is shown, in every form that has them", async ({
  page,
}) => {
  async function expectShownBy(label) {
    const tiles = page.getByRole("spinbutton", { name: "Tiles" });
    const fold = page.locator("summary", { hasText: "House rules" });
    await fold.click();
    await tiles.fill("13");
    await fold.click();
    await button(page, label).click();
    await expect(tiles).toBeFocused();
    await expect(page.getByText("Enter a whole number from 6 to 12.")).toBeInViewport();
    await tiles.fill("9");
  }
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto("./#/new");
  await expectShownBy("Start the game");
  await page.goto("./#/explorer");
  await button(page, "Change rules").click();
  await expectShownBy("Done");
});

test("New game names a real box in its heading, and does not stay with it", async ({ page }) => {
  const heading = page.getByRole("heading", { level: 1 });
  await page.goto("./#/real-box");
  await expect(heading).toHaveText("New game on a real box");
  await page.goto("about:blank");
  await page.goto("./#/new");
  await expect(heading).toHaveText("New game");
  await page.goto("./#/real-box");
  await page.reload();
  await button(page, "Start the game").click();
  await expect(button(page, "Undo")).toBeVisible();
  await page.goto("./#/new");
  await expect(heading).toHaveText("New game");
});
