import { TABLES_PATH } from "../../src/table/wire.js";
import { contribute, createTable, joinTable, playOn } from "../../test-support/table-client.js";
import { button, expect, tile } from "../support/browser.js";
import {
  chooseOption,
  heading,
  openTable,
  tableStatus,
  takeSeat,
  tapOn,
  test,
} from "../support/online-pages.js";

test("two people play a match and its rematch, and are never online together", async ({
  page: ada,
  newDevice,
  server,
}) => {
  const code = await openTable(ada, server.url, { tiles: 6 });
  const referee = await joinTable(server.url, code);
  expect(referee.table.turnSeconds).toBeNull();
  const ben = await newDevice();
  const hasPassed = () => referee.match?.game.seat === 1;

  await ada.goto("about:blank");
  await ben.goto(`${server.url}#/table/${code}`);
  await takeSeat(ben, "Ben");
  await ben.goto(`${server.url}#/`);
  await referee.until(() => referee.presence.connected.length === 0);
  await ada.goto(server.url);
  await ada.getByRole("link", { name: "Ready to start against Ben" }).click();
  await button(ada, "Start the match").click();
  await tapOn([ada, null], referee, hasPassed);
  await expect(tableStatus(ada)).toContainText("Ben is away. The table waits");
  await button(ada, "Tell Ben").click();
  await expect(ada.getByRole("textbox")).toHaveValue(new RegExp(`your turn.*\\n.*#/table/${code}`));
  await ada.goto("about:blank");

  // Ben's page has been open all along, and he is in the middle of a game by himself.
  await button(ben, /^Roll/).click();
  await ben.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await ben.getByRole("link", { name: "Your turn against Ada" }).click();
  // A short turn is soon replayed, so the page itself looks, and presses Skip.
  await ben.waitForFunction(() => {
    const parts = [".table-status p", "h1", ".main-action button"];
    const found = parts.map((part) => document.querySelector<HTMLElement>(part));
    const texts = found.map((element) => element?.textContent).join("|");
    if (texts !== "While you were away…|Ada’s turn|Skip") return false;
    found[2].click();
    return true;
  });
  for (let number = 1; number <= 6; number++) {
    await expect(tile(ben, number)).toHaveAccessibleName(/open/);
  }
  await tapOn([null, ben], referee);

  await button(ben, "Rematch").click();
  await button(ben, "Let a computer stand in").click();
  await tapOn([null, ben], referee, () => referee.match.phase === "over");
  await expect(ben.getByRole("img", { name: "Played by a computer" })).toHaveCount(1);

  // Ada never saw the first match end, and a computer played all of the second for her.
  // The table answers only once History has shown that it is empty.
  const lookUp = new Promise((resolve) => ada.route(`**/${TABLES_PATH}/*`, resolve));
  await ada.goto(`${server.url}#/history`);
  await expect(ada.getByRole("heading", { name: "No games yet" })).toBeVisible();
  await (await lookUp).continue();
  await expect(ada.locator(".history-game")).toHaveCount(1);
  await ada.getByRole("link", { name: "Shut the Box" }).click();
  await ada.getByRole("link", { name: "Result. Rematch? against Ben" }).click();
  await button(ada, "Skip").click();
  await expect(button(ada, "Rematch")).toBeVisible();
  await ada.getByRole("link", { name: "Shut the Box" }).click();
  await expect(ada.getByRole("link", { name: "New game" })).toBeVisible();
  await expect(ada.getByRole("link", { name: /against Ben/ })).toHaveCount(0);
});

test("a review keeps the player at the table, and says when a rematch starts", async ({
  page,
  server,
}) => {
  const host = await createTable(server.url, { rules: { tiles: 6, shutWins: false } });
  await page.goto(`#/table/${host.table.code}`);
  await takeSeat(page, "Ben");
  await host.reach(2);
  await host.must({ type: "start" });
  await contribute(host);
  await Promise.all([playOn(host), tapOn([null, page], host)]);

  await chooseOption(page, "Leave the table");
  await button(page, "Stay").click();
  await button(page, "Close").click();
  await button(page, "Review").click();
  await expect(page.getByText("You are still at your table.")).toBeVisible();
  expect(host.presence.connected).toEqual([1, 2]);
  await host.must({ type: "start" });
  await expect(page.getByText("A rematch has started at your table.")).toBeVisible();
  await button(page, "Back to the table").click();
  await expect(heading(page)).toContainText("Ada");
});
