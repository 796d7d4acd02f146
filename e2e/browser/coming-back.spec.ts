import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, playRoll, test } from "../support/browser.js";
import { downloadedText, importFile } from "../support/history.js";

const EXPORT = JSON.parse(readFileSync("fixtures/formats/history-export-v1.json", "utf8"));

test("a finished game sums itself up, and the next one offers what waits, with the box unmoved", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("./");
  await page.locator(".box").waitFor();
  await page.evaluate(() => document.fonts.ready);
  const place = await page.locator(".box").boundingBox();
  await expect(page.getByRole("main").getByRole("link")).toHaveCount(0);
  await playRoll(page, [1, 2], [1, 2]);
  await playRoll(page, [1, 1]);
  await page.getByRole("link", { name: "Unlucky dice, and 1 error in 1 decision." }).click();
  await expect(page.locator(".review-player")).toContainText("1 error in 1 decision");

  const offers = page.locator(".offers a");
  await page.clock.setFixedTime(Date.now() + 2 * 3_600_000);
  await page.goBack();
  await expect(offers, "an old result gives way").toHaveText([
    "Today’s box",
    "Errors to put right",
  ]);
  await button(page, "Play again").click();
  await expect(button(page, "Roll")).toBeVisible();
  await expect(offers).toHaveCount(2);
  expect(await page.locator(".box").boundingBox()).toEqual(place);
  await expectAccessible(page);
  await offers.last().click();
  await expect(page.getByText("1 to put right")).toBeVisible();
});

test("two players are merged in History, which can be undone, and travels in an export", async ({
  page,
}) => {
  await page.goto("./#/history");
  await importFile(page, EXPORT);
  const [player, gameCount] = [
    page.getByLabel("Player", { exact: true }),
    page.locator(".history-tray dd").first(),
  ];
  const winner = (name) =>
    page.locator(".history-game", { hasText: new RegExp(`${name}\\W* wins!`) });
  async function merge() {
    await player.selectOption({
      label: await player.getByRole("option", { name: "美咲" }).innerText(),
    });
    await button(page, "Rename or merge").click();
    await page.getByLabel("Or the same person as").selectOption("Ada");
    await button(page, "Merge").click();
  }
  await merge();
  await expect(winner("Ada")).toHaveCount(2);
  await expect(gameCount).toHaveText("1");
  await button(page, "Undo").click();
  await expect(winner("美咲")).toHaveCount(1);

  await merge();
  const exported = JSON.parse(await downloadedText(page, "Export"));
  expect(JSON.stringify(exported)).not.toContain("美咲");
  await page.reload();
  await importFile(page, exported);
  await expect(page.getByText("5 games were here already.")).toBeVisible();
  await winner("Ada").last().click();
  await expect(page.getByRole("columnheader", { name: /Ada/ })).toHaveCount(2);
  await expect(page.getByRole("columnheader", { name: /美咲/ })).toHaveCount(0);
});
