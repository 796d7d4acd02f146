import { readRecord, replay } from "../../../src/index.js";
import {
  button,
  expect,
  expectAccessible,
  loadDice,
  openGame,
  playRoll,
  pressAnew,
  savedRecord,
  seedDice,
  statusLine,
  test,
  tile,
} from "../../support/browser.js";
import { HANDS, playOn, startMatch } from "../../support/play.js";

test.use({ hasTouch: true });
test.beforeEach(({ page }) => seedDice(page));

const FORMATS = {
  single: "",
  rounds: "&rounds=2&shutWins=false",
  target: "&target=20&shutWins=false",
  elimination: "&target=20&starter=rotating",
  pot: "&rounds=2&shutWins=false",
};

for (const [format, rules] of Object.entries(FORMATS)) {
  for (const [name, hand] of Object.entries(HANDS)) {
    test(`a whole ${format} match by ${name}`, async ({ page }) => {
      await page.goto(`./#/new/v=1&format=${format}${rules}`);
      await expect(page).toHaveURL(/#\/new$/);
      await button(page, "Start the game").press("Enter");
      await button(page, "Roll for Player 1").focus();
      await playOn(page, hand);

      const game = replay(readRecord(await savedRecord(page)));
      expect(game.rules.format).toBe(format);
      const winners = game.outcome.winners.map((seat) => `Player ${seat + 1}`).join(" and ");
      await expect(page.getByRole("heading", { level: 1 })).toContainText(winners);
      await expect(page.getByRole("row", { name: /^Total/ })).toHaveText(
        `Total${game.totals.join("")}`,
      );
    });
  }
}

test("a family of four plays knockout on one phone, which is reloaded twice", async ({ page }) => {
  await startMatch(page, "Out at 45", ["Mum", "Dad", "Zoë", "Sam"], async () => {
    await page.getByText("Learning sums", { exact: true }).click();
    await page.getByRole("switch", { name: "Let me work it out For Mum" }).check();
  });
  await playRoll(page, [3, 5]);
  await button(page, "8").click();
  await tile(page, 2).click();
  await page.reload();
  await expect(statusLine(page)).toContainText("Mum rolled 8. Picked 2. Keep going.");
  await page.getByRole("switch", { name: /Let me work it out/ }).uncheck();
  await page.evaluate(() => scrollTo(0, 0));
  await playOn(page, HANDS.touch, 30);
  const line = await statusLine(page).textContent();
  await page.reload();
  await expect(statusLine(page)).toHaveText(line);
  await playOn(page, HANDS.touch);
  await expectAccessible(page);

  await expect(page.locator(".recap")).toContainText("Best dice:");
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator(".recap")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Rematch")).toHaveAccessibleDescription("Dad starts");
  await button(page, "Rematch").click();
  await expect(button(page, "Roll for Dad")).toBeEnabled();
  expect((await savedRecord(page)).actions).toEqual([]);
});

test("a win closes the lid on the last box, and the tally outlasts a rematch and a reload", async ({
  page,
}) => {
  await openGame(page, { players: ["Mia", "Ben"], actions: [{ open: [3] }] });
  const loseTurn = async () => {
    await playRoll(page, [1, 1], [2]);
    await playRoll(page, [1, 1]);
  };
  await loseTurn();
  await expect(page.locator(".lid b")).toContainText("Mia");
  await expect(page.locator(".play")).not.toContainText(/nothing fits/i);
  await button(page, "Rematch").click();
  await page.reload();
  await expect(page.locator(".tally")).toContainText(/Mia\W+1\s· \W?Ben\W+0/);
  await loseTurn();
  await loseTurn();
  await expect(page.locator(".lid")).toContainText(/Mia\W+2\s· \W?Ben\W+1/);
});

test("a winner who went out too can be read, and is not struck out", async ({ page }) => {
  await openGame(page, {
    rules: { format: "elimination", target: 5 },
    players: ["Ada", "Ben"],
    actions: [{ open: [6] }, { open: [7] }],
  });
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Ada wins");
  await expect(page.locator(".seats .out bdi")).toHaveText("Ben");
  await expectAccessible(page);
});

test("the result says why the winner won, and who pays", async ({ page }) => {
  const rules = { format: "pot", rounds: 1, stake: 2 };
  await openGame(page, {
    rules,
    players: ["Ada", "Ben", "Cy"],
    actions: [{ open: [3] }, { open: [4] }],
  });
  await playRoll(page, [1, 1], [2]);
  await playRoll(page, [1, 1]);
  await expect(page.locator(".banner")).toContainText("Ada wins!");
  await expect(page.locator(".banner")).toContainText(
    "+4 is the most chips after 1 round. Ben pays 2 chips. Cy pays 2 chips.",
  );
  await expect(statusLine(page)).toContainText("Ada takes the pot, 4 chips up.");
  await expect(page.getByRole("row", { name: /^Chips/ })).toHaveText("Chips+4−2−2");
});

test("a match that is stopped early shows standings, and can go on", async ({ page }) => {
  await openGame(page, {
    rules: { format: "rounds" },
    players: ["Ada", "Ben", "Cy"],
    actions: [{ open: [9] }, { open: [4] }],
  });
  await button(page, "Stop and see the standings").click();
  await expect(page.getByRole("rowheader")).toHaveText(["1. Ben", "2. Ada", "Cy"]);
  await expectAccessible(page);
  await button(page, "Rematch").click();
  await page.getByRole("dialog").getByRole("button", { name: "Keep it" }).click();
  await button(page, "Carry on playing").click();
  await expect(button(page, "Roll for Cy")).toBeEnabled();
});

test("every level of computer plays its turn, and a turn can be skipped", async ({ page }) => {
  const players = ["random", "casual", "greedy", "perfect"].map((bot) => ({ name: bot, bot }));
  await openGame(page, { rules: { shutWins: false }, players: [...players, "You"] });
  await expect(statusLine(page)).toContainText("random rolled");
  await playOn(page);
  expect(replay(readRecord(await savedRecord(page))).roundScores).not.toContain(null);
});

test("a blind player finishes a match against the computer by keyboard and the accessibility tree", async ({
  page,
}) => {
  const focused = async () => (await page.locator(":focus").ariaSnapshot()).split("\n")[0];
  async function tabTo(name: RegExp, most = 40) {
    for (let presses = 0; presses < most; presses++) {
      await page.keyboard.press("Tab");
      if ((await page.locator(":focus").count()) > 0 && name.test(await focused())) return;
    }
    throw new Error(`Tab never reaches ${name}`);
  }
  await page.addInitScript(() =>
    localStorage.setItem("shut-the-box.preferences", '{"version":1,"data":{"pace":"fast"}}'),
  );
  await page.goto("./");
  await expect(button(page, "Roll")).toBeVisible();
  await tabTo(/link "New game"/);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "New game" })).toBeFocused();
  await tabTo(/Player 2 is played by/);
  await page.keyboard.type("Perfect");
  await tabTo(/Start the game/);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Your turn" })).toBeFocused();
  await tabTo(/button "Roll"/, 3);

  await loadDice(page, [3, 5, 1, 1, 1, 1]);
  for (const [focus, key, heard] of [
    [/button "Roll"/, "Enter", "You rolled 8."],
    [/Tile 1, open"/, "Enter", "7 more to go."],
    [/Tile 1, picked"/, "ArrowLeft", "7 more to go."],
    [/Tile 7, open"/, "Enter", "You shut 1 and 7."],
    [/button "Roll"/, "Enter", "You rolled 2."],
    [/Tile 2, open"/, "Enter", "You shut 2."],
    [/button "Roll"/, "Enter", "No open tiles make 2"],
  ]) {
    expect(await focused()).toMatch(focus);
    await pressAnew(page, key);
    await expect(page.getByRole("status").first()).toContainText(heard);
  }
  await expect(page.getByRole("status").first()).toContainText(/Game over\..*win/, {
    timeout: 60_000,
  });
  await expect(button(page, "Rematch")).toBeFocused();
});
