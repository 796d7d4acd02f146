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
  await page.goto(link);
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
