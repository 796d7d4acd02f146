import { TABLES_PATH } from "../../src/table/wire.js";
import { contribute, createTable, joinTable, playOn } from "../../test-support/table-client.js";
import { button, expect } from "../support/browser.js";
import {
  heading,
  openTable,
  playerRow,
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
  async function swap(leaving, coming) {
    await leaving.goto("about:blank");
    await referee.until(() => referee.presence.connected.length === 0);
    await coming.goto(`${server.url}#/table/${code}`);
  }
  const hasPassed = () => referee.match?.game.seat === 1;

  await swap(ada, ben);
  await takeSeat(ben, "Ben");
  await swap(ben, ada);
  await button(ada, "Start the match").click();
  await tapOn([ada, null], referee, hasPassed);
  await expect(tableStatus(ada)).toContainText("Ben is away. The table waits");
  await swap(ada, ben);
  await tapOn([null, ben], referee);

  await button(ben, "Take over as host").click();
  await expect(playerRow(ben, "Ben")).toContainText("you · host");
  await button(ben, "Remove Ada").click();
  await ben.getByRole("dialog").getByRole("button", { name: /^Keep/ }).click();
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

  await button(page, "Leave the table").click();
  await button(page, "Stay").click();
  await button(page, "Review").click();
  await expect(page.getByText("You are still at your table.")).toBeVisible();
  expect(host.presence.connected).toEqual([1, 2]);
  await host.must({ type: "start" });
  await expect(page.getByText("A rematch has started at your table.")).toBeVisible();
  await button(page, "Back to the table").click();
  await expect(heading(page)).toContainText("Ada");
});
