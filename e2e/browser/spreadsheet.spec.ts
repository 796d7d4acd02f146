import { workbook } from "../../test-support/workbook.js";
import { button, expect, expectAccessible, test } from "../support/browser.js";
import { groupOf, link, winsIn } from "../support/group-pages.js";
import { importFile, pasteCells, storedLog } from "../support/history.js";

const LEAGUE = "Date,Ada,Benny,Zoë\n2/3/2026,12,0,9\n3/3/2026,4,17,\n4/3/2026,70,-,7\n";

test("a spreadsheet enters a group after its preview, once, and is undone on another device", async ({
  page,
  baseURL,
}) => {
  const { keys, member } = await groupOf(baseURL, ["Ada", "Ben"]);
  await page.goto(`./#/join/${keys.organiserKey}`);
  await link(page, "Results").click();
  await importFile(page, Buffer.from(LEAGUE));
  await button(page, "Mar 2, 2026").click();
  await expect(page.getByText("Row 4 “70” is not a score under these rules.")).toBeVisible();
  await button(page, "Change the rules").click();
  await page.getByRole("radio", { name: "Full house" }).check();
  await button(page, "Use these rules").click();
  await page.getByLabel("Who is “Benny”?").selectOption("Ben");
  await expect(page.getByText("Here already: Ada")).toBeVisible();
  await expectAccessible(page);
  expect(await winsIn(member)).toEqual({});
  await button(page, "Add 3 games").click();
  await expect(page.getByText("Added 3 games.")).toBeVisible();
  expect(await winsIn(member)).toEqual({ Ada: "1/3", Ben: "1/2", Zoë: "1/2" });

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.goto(`./#/join/${keys.organiserKey}`);
  await link(page, "Results").click();
  await pasteCells(page, "Date\tAda\tBenny\n2026-03-03\t4\t17");
  await expect(page.getByText("1 game was here already. There is nothing to add.")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Undo the import").click();
  await button(page.getByRole("dialog"), "Undo the import").click();
  await expect(page.getByText("The import was undone.")).toBeVisible();
  expect(await winsIn(member)).toEqual({});
  expect((await member("GET api/group")).body.people.map(({ name }) => name)).not.toContain("Zoë");
});

test("a workbook enters History without a connection, and is undone after a reload", async ({
  browser,
  baseURL,
}) => {
  const context = await browser.newContext({ baseURL, serviceWorkers: "allow" });
  const page = await context.newPage();
  await page.goto("./#/history");
  await page.evaluate("navigator.serviceWorker.ready");
  await context.setOffline(true);
  await page.reload();
  const rows = Array.from({ length: 9 }, (_, at) => [new Date(Date.UTC(2026, 2, at + 1)), at, 5]);
  await importFile(page, Buffer.from(workbook({ League: [["Date", "Ada", "Ben"], ...rows] })));
  await expect(page.getByText("New: Ada, Ben")).toBeVisible();
  await expect(page.getByRole("row", { name: "Ada" })).toHaveCount(6);
  expect(await storedLog(page)).toEqual([]);
  await button(page, "Add 9 games").click();
  await expect(page.locator(".history-game")).toHaveCount(9);

  await page.reload();
  await button(page, "Undo the import").click();
  await button(page.getByRole("dialog"), "Undo the import").click();
  await expect(page.locator(".history-game")).toHaveCount(0);
  await context.close();
});
