import { packRecord } from "../../src/web/services/share/game-link.js";
import {
  button,
  expect,
  expectAccessible,
  openGame,
  savedRecord,
  statusLine,
  test,
  tile,
} from "../support/browser.js";
import { startMatch } from "../support/play.js";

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
  await expect(statusLine(page)).toContainText("That scores 3.");
  await button(page, "Score 3").click();
  await button(page, /correct Ben, round 2/).click();
  await expectAccessible(page);
});

test("a correction that makes later entries impossible asks before it drops them", async ({
  page,
}) => {
  const actions = [[5], [6], [7]].map((open) => ({ open }));
  await openGame(page, {
    mode: "real-box",
    rules: { format: "rounds" },
    players: ["Ada", "Ben"],
    actions,
  });
  await correct(page, "Ben, round 1", [6]);
  await expect(page.getByText("Ada’s 7 in round 2")).toBeVisible();
  await button(page, "Leave the sheet as it is").click();
  expect((await savedRecord(page)).actions).toEqual(actions);
  await button(page, "Save the correction").click();
  await button(page, "Correct and drop").click();
  await expect(page.getByRole("heading", { name: "Ben wins!" })).toBeVisible();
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
