import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, test } from "../support/browser.js";
import { groupOf, joinAs, link, winsIn } from "../support/group-pages.js";
import { downloadedText, importFile } from "../support/history.js";

const OWN = "fixtures/formats/history-export-v1-people.json";
const games = (page) => page.locator(".history-game");
const who = (page, name) => page.getByRole("combobox", { name: new RegExp(`Who is “.?${name}`) });
const agree = (page, name) => page.getByRole("dialog").getByRole("button", { name }).click();

async function restore(page) {
  await page.goto("./#/history");
  await importFile(page, OWN);
  await expect(games(page)).toHaveCount(2);
  await button(page, "Dismiss").click();
}

test("an import asks who is who before it stores anything, and is undone whole", async ({
  page,
}) => {
  await restore(page);
  const before = await downloadedText(page, "Export");
  expect(JSON.parse(before).ownName).toBe("Ada");
  const { daily, bestScores, puzzles } = JSON.parse(
    readFileSync("fixtures/formats/history-export-v1.json", "utf8"),
  );
  const players = [{ name: "You" }, { name: "ada" }, { name: "Cy" }];
  const record = { version: 1, players, actions: [1, 2, 3].map((tile) => ({ open: [tile] })) };
  const theirs = [{ id: "theirs", finishedAt: "2026-04-01T12:00:00Z", record }];
  const file = { ...JSON.parse(before), games: theirs, daily, bestScores, puzzles };

  await importFile(page, file);
  await agree(page, "Cancel");
  expect(await downloadedText(page, "Export")).toBe(before);

  await importFile(page, file);
  await expect(who(page, "You")).toHaveValue("");
  await who(page, "You").selectOption({ index: 1 });
  await agree(page, "Import");
  await expect(page.getByRole("dialog")).toContainText("cannot be one person");
  await who(page, "You").selectOption("Someone new");
  await page.getByLabel(/New name for “.?You/).fill("Ben");
  await expectAccessible(page);
  await agree(page, "Import");
  await expect(games(page).first()).toContainText(/Ben.? wins/);
  await expect(page.locator(".notice")).toContainText("Added 1 daily result. Added 1 best score.");

  await button(page, "Undo the import").click();
  await expect(page.getByText("The import was undone.")).toBeVisible();
  await expect(games(page)).toHaveCount(2);
  await page.reload();
  expect(await downloadedText(page, "Export")).toBe(before);
});

test("games from History go to the people who are chosen, once", async ({ page, server }) => {
  const { keys, member } = await groupOf(server.url, ["Addy", "Misaki"]);
  await restore(page);
  await joinAs(page, keys.memberKey, "Addy");
  await link(page, "Results").click();
  for (const isNew of [true, false]) {
    await link(page, "Add games from History").click();
    await button(page, "Tick all").click();
    await button(page, "Add 2 games").click();
    if (isNew) {
      await who(page, "美咲").selectOption("2");
      await agree(page, "Add 2 games");
    }
    await expect(link(page, "Add games from History")).toBeVisible();
    expect(await winsIn(member)).toEqual({ Addy: "2/2", Misaki: "0/1" });
  }
});

test("History's Import makes a group of a group's export", async ({ page }) => {
  await page.goto("./#/history");
  await importFile(page, "fixtures/formats/group-export-v1.json");
  await expect(page).toHaveURL(/#\/group\//);
});
