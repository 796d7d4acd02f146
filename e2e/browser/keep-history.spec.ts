import { button, expect, playRoll, test } from "../support/browser.js";

test("History is sent only after a yes, comes back to cleared storage, and can be taken off the server", async ({
  page,
  browser,
}) => {
  const sent: string[] = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await page.goto("./");
  for (let game = 0; game < 3; game++) {
    await expect(button(page, "Keep them")).toBeHidden();
    if (game > 0) await button(page, "Play again").click();
    await playRoll(page, [1, 2], [1, 2]);
    await playRoll(page, [1, 1]);
  }
  await expect(button(page, "Keep them")).toBeVisible();
  expect(sent).toEqual([]);
  const isStored = page.waitForResponse(
    (answer) => answer.url().endsWith("/history") && answer.status() === 204,
  );
  await button(page, "Keep them").click();
  await isStored;

  const cleared = await browser.newContext();
  await cleared.addCookies(await page.context().cookies());
  const again = await cleared.newPage();
  await again.goto(new URL("#/history", page.url()).href);
  await expect(again.locator(".history-game")).toHaveCount(3);
  const keeping = again.getByRole("switch", { name: "Keep History on all my devices" });
  await expect(keeping).toBeChecked();
  await keeping.click();
  const isDeleted = again.waitForResponse((answer) => answer.request().method() === "DELETE");
  await again.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await isDeleted;
  await expect(again.locator(".history-game")).toHaveCount(3);
  await cleared.close();

  await page.reload();
  await expect(page.getByText("History is no longer kept on the server.")).toBeVisible();
});
