import {
  button,
  expect,
  expectAccessible,
  loadDice,
  playRoll,
  savedRecord,
  statusLine,
  test,
} from "../support/browser.js";
import { startMatch } from "../support/play.js";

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
  await page.getByRole("radio", { name: /^Knockout/ }).check();
  await page.getByText("House rules").click();
  await page.getByRole("spinbutton", { name: "Tiles" }).fill("12");
  await expect(page.getByText(/A target of 45 lasts about [12] round/)).toBeVisible();
  await expectAccessible(page);
  const target = Number((await button(page, /^Use \d+/).innerText()).slice(4));
  await button(page, /^Use \d+/).click();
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
  await button(page, "Remove player 2").click();
  await page.getByRole("radio", { name: /^Pub/ }).check();
  await expect(page.getByText("A pot needs at least 2 players.")).toBeVisible();
  await expect(button(page, "Start the game")).toBeDisabled();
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
