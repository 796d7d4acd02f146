import { joinTable } from "../../../test-support/table-client.js";
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openGame,
  playRoll,
  pressAnew,
  savedRecord,
  seedDice,
  statusLine,
  test,
  tile,
} from "../../support/browser.js";
import { openTable, takeSeat, tapOn, test as testOnline } from "../../support/online-pages.js";
import { playOn } from "../../support/play.js";

const owner = (page) => page.locator(".box-owner");
const rival = (page, name) => page.locator(".rivals figure").filter({ hasText: name });

test("the dice pass round a shared phone, to the end of the match", async ({ page }) => {
  await seedDice(page);
  await page.clock.install();
  const players = ["Ada", "Ben", { name: "Greedy bot", bot: "greedy" }];
  await openGame(page, { rules: { tiles: 6, pass: "roll" }, players });
  await playRoll(page, [1, 1], [2]);
  await expect(statusLine(page)).toContainText("Ada shut 2. The dice pass to Ben.");
  await page.clock.runFor(1000);
  await expect(owner(page)).toHaveText("Ben’s box");
  await expect(rival(page, "Ada")).toContainText("Just shut 2");
  await expectAccessible(page);

  // The 2 on show is Ben's now, so only Undo takes back Ada's.
  await tile(page, 2).click({ force: true });
  await expect(statusLine(page)).toContainText("Roll first");
  await button(page, "Undo").click();
  await expect(owner(page)).toHaveText("Ada’s box");
  await tile(page, 2).click();
  await expect(button(page, "Roll two dice for Ben")).toBeVisible();

  await playRoll(page, [1, 2], [3]);
  await button(page, "Skip ahead").click();
  await expect(button(page, "Roll two dice for Ada")).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
  await playRoll(page, [1, 1]);
  await page.clock.runFor(3000);
  await expect(owner(page)).toHaveText("Ben’s box");
  await expect(rival(page, "Ada")).toContainText("Stuck on 19");

  await playOn(page);
  await expect(button(page, "Rematch")).toBeVisible();
});

test("two rows are played by tap and by key, on a narrow phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await seedDice(page);
  await openGame(page, { rules: { rows: 2 } });
  const named = (name) => page.getByRole("button", { name });
  await playRoll(page, [3, 3]);
  await named("Tile 6, back row, open, covered").click({ force: true });
  await expect(statusLine(page)).toContainText("The back 6 is covered until the 4");
  for (const number of [2, 4]) await named(`Tile ${number}, front row`).click();
  await playRoll(page, [3, 3]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  for (const key of ["b", "6"]) await pressAnew(page, key);
  await expect(statusLine(page)).toContainText("You shut back 6.");
  expect((await savedRecord(page)).actions.at(-1)).toEqual({ shut: [106] });

  await playOn(page);
  await button(page, "Review").click();
  await expect(page.getByRole("img", { name: /^Open: .*back 9/ })).toBeVisible();
});

test("either die can be shut alone, or both together", async ({ page }) => {
  await openGame(page, { rules: { shut: "faces" } });
  await playRoll(page, [3, 5], [3]);
  await expect(statusLine(page)).toContainText("Pick 5 too, or shut only 3.");
  await button(page, "Shut only 3").click();
  await playRoll(page, [2, 4], [2, 4]);
  await expect(statusLine(page)).toContainText("You shut 2 and 4.");
});

test("a roll with three totals waits where a move could grow", async ({ page }) => {
  await openGame(page, { rules: { operations: ["add", "subtract", "multiply"] } });
  await playRoll(page, [2, 5], [3]);
  await expect(statusLine(page)).toContainText("You rolled 2 and 5: make 7, 3 or 10.");
  await button(page, "Shut only 3").click();
  await playRoll(page, [5, 6], [6, 7, 8, 9]);
  await expect(statusLine(page)).toContainText("You shut 6, 7, 8 and 9.");
});

testOnline(
  "a table passes the dice, and a move is its own player’s to take back",
  async ({ page: ada, newDevice, server }) => {
    const code = await openTable(ada, server.url, { tiles: 6, pass: "roll", oneDie: "never" });
    const referee = await joinTable(server.url, code);
    const ben = await newDevice();
    await ben.goto(`${server.url}#/table/${code}`);
    await takeSeat(ben, "Ben");
    await button(ada, "Start the match").click();
    await tapOn([ada, ben], referee, () => referee.match?.game.seat === 1);
    await expect(owner(ben)).toHaveText("Your box");
    await expect(button(ben, "Undo")).toBeDisabled();
    await button(ada, "Undo").click();
    await referee.until(() => referee.match.game.seat === 0);
    await expect(owner(ben)).toHaveText("Ada’s box");

    await tapOn([ada, ben], referee);
    await expect(button(ada, "Rematch")).toBeVisible();
  },
);
