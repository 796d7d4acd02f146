import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, test, tile } from "../support/browser.js";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const verdict = (page: Page) => page.getByRole("status");
const card = (page: Page) => page.getByRole("article", { name: "Strategy card" });
const face = (page: Page, die: string, name: string) =>
  page.getByRole("radiogroup", { name: die }).getByRole("radio", { name });

async function expectOnePrintedPage(page: Page) {
  await expect(card(page)).toBeVisible();
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
}

test("a teacher shows a class why one move beats another, and prints the card", async ({
  page,
}) => {
  await page.goto("./");
  await button(page, "Menu").click();
  await link(page, /^Explorer/).click();
  await button(page, "Open all").click();
  for (const number of [3, 8, 9]) await tile(page, number).click();
  await face(page, "First die", "2").check();
  await radio(page, "1 + 2 + 4").check();

  await expect(verdict(page)).toContainText("Shut 7 rather than 1, 2 and 4.");
  await expect(verdict(page)).toContainText("the next roll fits 36 times in 36 instead of 18");
  await expect(tile(page, 7)).toHaveAccessibleName(/hinted/);
  await expect(page.locator(".explorer-rolls .fits")).toHaveCount(36 + 18);

  const figures = page.getByRole("region", { name: "Every choice, best first" });
  await expect(figures).toBeHidden();
  await page.getByText("Figures for every choice").click();
  await expect(figures.getByRole("rowheader")).toHaveCount(4);
  await expect(figures.getByRole("row").nth(1)).toHaveText(/^7[\d.]+%Best$/);
  await page.getByText("The chart as a table").click();
  await expectAccessible(page);

  await page.reload();
  await expect(verdict(page)).toContainText("Shut 7 rather than 1, 2 and 4.");

  await link(page, "Strategy card").click();
  await expect(card(page)).toContainText(/costs 0\.0\d+ points a turn against best play/);
  await expect(card(page)).toContainText("roll one die if the open tiles add up to 6 or less");
  await expectOnePrintedPage(page);
  await page.evaluate(() => addEventListener("beforeprint", () => document.body.append("Printed")));
  await button(page, "Print the card").click();
  await expect(page.locator("body")).toContainText("Printed");
});

test.describe("on a narrow, dark screen", () => {
  test.use({ viewport: { width: 320, height: 640 }, colorScheme: "dark" });

  test("the longest cards print on one page, in dark ink", async ({ page }) => {
    for (const shut of ["any", "one"]) {
      await page.goto(`./#/explorer/view=card&tiles=12&scoring=digits&shut=${shut}`);
      await expect(card(page)).toContainText(shut === "any" ? "any tiles" : "exactly one tile");
      await expectOnePrintedPage(page);
    }
    await expectAccessible(page);
    await page.emulateMedia({ media: "print" });
    await expect(card(page)).toHaveCSS("color", "rgb(43, 23, 8)");
    await expect(button(page, "Print the card")).toBeHidden();
  });

  test("house rules stand side by side, and an estimate says so", async ({ page }) => {
    await page.goto("./#/explorer/view=compare&with=race");
    const columns = page.getByRole("list", { name: "Rules side by side" }).getByRole("listitem");
    await expect(columns.first()).toContainText(/11\.01.*1 in 10.*exact.*50\.1%.*49\.9%/);
    await button(page, "Players: one more").click();
    await expect(columns.first()).toContainText(/exact.*33\.9%.*33\.2%.*32\.8%/);
    await expect(columns.last()).toContainText(/by an estimate.*estimated.*≈/);

    await button(page, "Add rules").click();
    await expect(columns.last()).toContainText(/11\.66.*1 in 14/);
    await button(page, "Change Automatic die").click();
    for (const name of ["Classic", "Pub"]) await radio(page, name).check();
    await button(page, "Done").click();
    await expect(columns.last()).toContainText("Chips a round, exact");
    await expectAccessible(page);
    await button(page, "Remove Race").click();
    await expect(page).toHaveURL(/players=3&with=pub$/);
  });

  test("an experiment settles, repeats from its link, and is saved", async ({ page }) => {
    await page.goto("./#/explorer/view=experiment&strategies=score");
    await page.getByRole("group", { name: "Compare with" }).getByLabel("Random bot").check();
    await button(page, "10 turns").click();
    await expect(verdict(page)).toContainText(/^10 turns.*exact average is 11\.01.*Random bot/);
    const result = await verdict(page).textContent();
    await page.reload();
    await expect(verdict(page)).toHaveText(result ?? "");

    await button(page, "1,000,000 turns").click();
    await expect(verdict(page)).toContainText(/^1,000,000 turns.*score averaged (10\.9|11\.0)/);
    await page.getByText("The chart as a table").click();
    await expectAccessible(page);
    const saving = page.waitForEvent("download");
    await button(page, "CSV for a spreadsheet").click();
    const csv = readFileSync(await (await saving).path(), "utf8");
    expect(csv).toMatch(/\n"score",0,\d+,0\.09\d*,0\.0966\d+,1000000,\d+\r/);
  });

  test("a link to the quoted odds opens them, and one die is held against two", async ({
    page,
  }) => {
    await page.goto("./#/explorer/view=rule-sheets");
    await expect(page.getByText("averages 11.66 and shuts 1 in 14")).toBeInViewport();
    await expect(page.getByText("averages 11.01 and shuts 1 in 10")).toBeVisible();
    await expectAccessible(page);
    await page.goto("./#/explorer/open=1+2+3");
    await expect(verdict(page)).toContainText("Roll one die rather than two dice.");

    await radio(page, "One die").check();
    await face(page, "First die", "1").press("ArrowRight");
    await expect(verdict(page)).toHaveText("Shut 2.Nothing else fits.");
    await tile(page, 2).press("Enter");
    await expect(verdict(page)).toContainText("The turn ends, and scores 4.");
  });
});

test("a bad link names its fault, and a link of version 1 opens", async ({ page }) => {
  await page.goto("./#/explorer/v=1&open=1+10");
  await expect(page.getByText("There is no tile 10: the box has tiles 1 to 9.")).toBeVisible();
  await link(page, "Open the explorer afresh").click();
  await expect(verdict(page)).toContainText("Shut 8");

  await page.goto(`./${readFileSync("fixtures/formats/explorer-link-v1.txt", "utf8").trim()}`);
  await link(page, "Best moves").click();
  await expect(verdict(page)).toContainText("Shut 8 rather than 2 and 6.");
});
