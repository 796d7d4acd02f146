import { packRecord } from "../../../src/web/device/share/game-link.js";
import {
  button,
  expect,
  expectAccessible,
  openGame,
  savedRecord,
  statusLine,
  test,
  tile,
} from "../../support/browser.js";
import { downloadedText, importFile, untilKept } from "../../support/history.js";
import { startMatch } from "../../support/play.js";

const entered = (...turns) => turns.map((open) => ({ open }));

async function enterTurn(page, open: number[]) {
  for (const number of open) await tile(page, number).click();
  await button(page, open.length > 0 ? /^Score [\d,]+$/ : "Box shut!").click();
}

async function correct(page, cell: string, toggled: number[]) {
  await button(page, new RegExp(`correct ${cell}`)).click();
  for (const number of toggled) await tile(page, number).click();
  await button(page, "Save the correction").click();
}

test("a pub table keeps score for a real 12-tile box with digits and a pot, and corrects an old entry", async ({
  page,
}) => {
  await startMatch(page, "Pub", ["Ada", "Ben"], async () => {
    await page.getByText("Your own dice or box").click();
    await page.getByRole("radio", { name: /^Real box/ }).check();
    await page.getByText("House rules").click();
    await page.getByRole("spinbutton", { name: "Tiles" }).fill("12");
    await page.getByRole("radio", { name: "Digits", exact: true }).check();
  });
  for (const open of [[1, 10, 12], [2, 4, 6], [7], [8], [], [3]]) await enterTurn(page, open);
  await expect(page.getByRole("heading", { name: "Ben’s turn" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Total/ })).toHaveText("Total11022254");
  await expect(page.getByRole("row", { name: /^Chips/ })).toHaveText("Chips+2−2");
  await expectAccessible(page);

  await correct(page, "Ada, round 1", [10]);
  await expect(page.getByText("Ada, round 1: 11012 is now 112.")).toBeVisible();
  await expect(page.getByRole("row", { name: /^Total/ })).toHaveText("Total122254");
  await expect(page.getByRole("row", { name: /^Chips/ })).toHaveText("Chips+4−4");
  await page.reload();
  await button(page, "Undo").click();
  await expect(page.getByRole("row", { name: /^Total/ })).toHaveText("Total11022254");
  await button(page, "Undo").click();
  await expect(statusLine(page)).toContainText("That scores 3.");
  await button(page, "Score 3").click();
  await button(page, /correct Ben, round 2/).click();
  await expectAccessible(page);
});

test("scores are typed in a tap or two, and a stopped sheet with a gap shows the totals of all its entries", async ({
  page,
}) => {
  await openGame(page, {
    mode: "real-box",
    rules: { format: "rounds" },
    players: ["Ada", "Ben", "Cy"],
  });
  const totals = page.getByRole("row", { name: /^Total/ });
  const key = (digit, within = page.locator(".play")) =>
    within.getByRole("button", { name: digit, exact: true });
  await key("9").click();
  await expect(totals).toHaveText("Total9––");
  await key("4").click();
  await expect(key("6")).toHaveAttribute("aria-disabled", "true");
  await key("4").click();
  await page.getByLabel("Or type the score").fill("46");
  await expect(statusLine(page)).toContainText("No turn can score 46");
  await button(page, "Enter Ada, round 2").click();
  for (const digit of "15") await key(digit, page.getByRole("dialog")).click();
  await expect(totals).toHaveText("Total2444–");
  expect((await savedRecord(page)).actions).toEqual([{ score: 9 }, { score: 44 }]);
  await button(page, /^Stop/).click();
  await expect(page.getByRole("row", { name: /Ada/ })).toHaveText(/224$/);
  await expect(page.getByRole("row", { name: /Cy/ })).toHaveText("Cy0–");
});

test("a correction that ends the match keeps the later entries, which count again when it is put right", async ({
  page,
}) => {
  const actions = entered([5], [6], [7]);
  await openGame(page, {
    mode: "real-box",
    rules: { format: "rounds" },
    players: ["Ada", "Ben"],
    actions,
  });
  await correct(page, "Ben, round 1", [6]);
  await expect(page.getByRole("heading", { name: "Ben wins!" })).toBeVisible();
  await page.reload();
  await expect(button(page, "7, not counted: correct Ada, round 2")).toBeVisible();
  await correct(page, "Ben, round 1", [6]);
  expect((await savedRecord(page)).actions).toEqual(actions);
});

test("a wrong shut box in Pub leaves a gap that is asked for, and players come and go", async ({
  page,
}) => {
  const rules = { format: "pot", rounds: 5, shutWins: false };
  await openGame(page, {
    mode: "real-box",
    rules,
    players: ["Ada", "Ben"],
    actions: entered([], [4], [3]),
  });
  const chips = page.getByRole("row", { name: /^Chips/ });
  await correct(page, "Ada, round 1", [5]);
  await expect(statusLine(page)).toContainText("Ben’s score for round 1 is missing.");
  await expect(button(page, "Missing: enter Ben, round 1")).toBeVisible();
  await expectAccessible(page);
  await enterTurn(page, [2]);
  await expect(chips).toHaveText("Chips−2+2");

  await button(page, "Add or take off a player").click();
  await page.getByLabel("A latecomer’s name").fill("ben");
  await button(page, "Add the player").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("A latecomer’s name").fill("Cy");
  await page.getByRole("radio", { name: /^They are given scores/ }).check();
  await button(page, "Add the player").click();
  await expect(chips).toHaveText("Chips−2+4−2");
  await button(page, "Add or take off a player").click();
  await button(page, "Take off Ada").click();
  await expect(chips).toHaveText("Chips–+2−2");
});

test("a change of players that would end the match is asked about first", async ({ page }) => {
  await openGame(page, {
    mode: "real-box",
    rules: { format: "wins", rounds: 2 },
    players: ["Ada", "Ben", "Cy"],
    actions: entered([1], [2], [3], [5], [4], [6]),
  });
  for (const answer of ["Keep the players", "Change and end it"]) {
    await button(page, "Add or take off a player").click();
    await button(page, "Take off Ada").click();
    await button(page, answer).click();
  }
  await expect(page.getByRole("heading", { name: "Ben wins!" })).toBeVisible();
});

test("on a square box with two rows, scores go in as the turns end", async ({ page }) => {
  await openGame(page, {
    mode: "real-box",
    rules: { pass: "roll", rows: 2 },
    players: ["Ada", "Ben", "Cy"],
  });
  await button(page, "Enter Cy, round 1").click();
  await page.locator('dialog [data-tile="1"]').click();
  await button(page, "Score 11").click();
  await button(page, "Enter Ben, round 1").click();
  await page.getByRole("dialog").getByRole("button", { name: "Box shut!" }).click();
  await expect(page.getByRole("heading", { name: "Ben wins!" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Today’s box" })).toBeVisible();
  await button(page, "Rematch").click();
  expect((await savedRecord(page)).players.map(({ name }) => name)).toEqual(["Ben", "Cy", "Ada"]);
});

test("a game opens from History on its sheet, and keeps its place and date when it is corrected", async ({
  page,
}) => {
  const players = [{ name: "Ada" }, { name: "Ben" }];
  const record = { version: 1, players, actions: entered([5], []) };
  const games = [{ id: "pub/night 1.", finishedAt: "2025-03-08T12:00:00Z", record }];
  const game = page.locator(".history-game");
  await page.goto("./#/history");
  await importFile(page, { format: "shut-the-box-history", version: 1, games });
  await game.click();
  await correct(page, "Ben, round 1", [7]);
  await expect(page.getByRole("heading", { name: "Ada wins!" })).toBeVisible();
  await expect(page.getByLabel("Played on")).toHaveValue("2025-03-08");
  await page.getByLabel("Played on").fill("2999-01-01");
  await button(page, "Change the date").click();
  await expect(page.getByText("Choose a day from 1970 up to today.")).toBeVisible();
  await page.getByLabel("Played on").fill("2024-02-20");
  await button(page, "Change the date").click();
  await expect(page.getByText("The game is now dated")).toBeVisible();
  await expectAccessible(page);

  await button(page, /correct Ada, round 1/).click();
  await button(page, "Erase").click();
  await expect(statusLine(page)).toContainText("Ada’s score for round 1 is missing.");
  await enterTurn(page, [9]);
  await untilKept(page);
  await page.goto("./#/history");
  await expect(game).toHaveText([/Ben wins!.*Ada 9.*Ben 7.*(20 Feb|Feb 20,) 2024/]);

  const [corrected] = JSON.parse(await downloadedText(page, "Export")).games;
  expect(corrected.finishedAt).toMatch(/^2024-02-20/);
  await importFile(page, { format: "shut-the-box-history", version: 1, games });
  await expect(page.getByText("Nothing was added. 1 game was here already.")).toBeVisible();
  const later = [{ ...games[0], changedAt: "2999-01-01T00:00:00Z" }];
  await importFile(page, { format: "shut-the-box-history", version: 1, games: later });
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await expect(page.getByText("Corrected 1 game.")).toBeVisible();
  await expect(game).toHaveText([/Ada 5/]);

  await game.click();
  await page.getByLabel("Player 1").selectOption("Ben");
  await expect(page.getByRole("heading", { name: "Ada wins!" })).toBeVisible();
  await button(page, "Done").click();
  await expect(game).toHaveText([/Ben 5.*Ada 0/]);

  // Someone who has only just joined changes places like any other.
  await game.click();
  await button(page, "Add or take off a player").click();
  await page.getByLabel("A latecomer’s name").fill("Cy");
  await button(page, "Add the player").click();
  await page.getByLabel("Player 3").waitFor();
  await untilKept(page);
  await page.getByLabel("Player 1").selectOption("Ada");
  await expect(page.getByRole("heading", { name: "Ben wins!" })).toBeVisible();
  await page.getByLabel("Player 1").selectOption("Cy");
  await expect(page.getByLabel("Player 3").locator(":checked")).toHaveText("Ada");
});

test("own dice are tapped in, get hints, and can be corrected after a dead roll too", async ({
  page,
}) => {
  const enter = async (...faces) => {
    for (const face of faces) await button(page, `Rolled a ${face}`).click();
  };
  await openGame(page, { mode: "own-dice", rules: { tiles: 6 } });
  await enter(2);
  await expectAccessible(page);
  await button(page, "Just one die").click();
  await tile(page, 2).click();
  await enter(1, 1);
  await expect(statusLine(page)).toContainText("Game over");
  await button(page, "Undo").click();
  await enter(1, 4);
  await button(page, "Hint").click();
  await expect(tile(page, 5)).toHaveAccessibleName(/hinted/);
  expect((await savedRecord(page)).actions).toEqual([
    { roll: [2] },
    { shut: [2] },
    { roll: [1, 4] },
  ]);
});

test("a score sheet that is sent as a link opens as a score sheet", async ({ page }) => {
  const players = [{ name: "Ada" }, { name: "Ben" }];
  await page.goto(
    `./#/game/${await packRecord({ version: 1, players, actions: [{ open: [5] }] })}`,
  );
  await expect(button(page, /correct Ada, round 1/)).toBeVisible();
});

test("with own dice, Undo after one die takes back only that die", async ({ page }) => {
  const actions = [{ roll: [3, 5] }, { shut: [8] }];
  await openGame(page, { mode: "own-dice", actions });
  await button(page, "Rolled a 4").click();
  await button(page, "Undo").click();
  await expect(page.getByText("Tap your first die")).toBeVisible();
  expect((await savedRecord(page)).actions).toEqual(actions);
});
