import { join } from "node:path";
import { scratchFolder, shutTheBox } from "../../test-support/command.js";
import { joinTable } from "../../test-support/table-client.js";
import { startWifi } from "../../test-support/wifi.js";
import { button, expect, expectAccessible, statusLine, tile } from "../support/browser.js";
import { HOME_NETWORK_HOST } from "../support/chromium.js";
import { storedLog, untilKept } from "../support/history.js";
import {
  chooseOption,
  heading,
  openTable,
  playerRow,
  tableStatus,
  takeSeat,
  tapMove,
  tapOn,
  test,
} from "../support/online-pages.js";
import { startServer } from "../support/server.js";

const CHECKED = "Dice checked: nobody chose them";

test("a whole match with a watcher, a reload and a crash of the server", async ({ newDevice }) => {
  const database = join(scratchFolder(), "tables.db");
  let server = await startServer({ database });
  const [ada, ben, watcher] = [await newDevice(), await newDevice(), await newDevice()];
  const code = await openTable(ada, server.url);
  await button(ada, "Share the link").click();
  const link = await ada.getByRole("textbox").inputValue();
  expect(link).toBe(`${server.url}#/table/${code}`);
  await button(ada, "Close").click();
  await ben.goto(link);
  await takeSeat(ben, "<i>Ben</i>");
  await watcher.goto(link);
  await expect(playerRow(ada, "<i>Ben</i>")).toContainText("connected");
  await expect(ada.getByText("1 person watching")).toBeVisible();
  await expectAccessible(ada);

  let referee = await joinTable(server.url, code);
  await button(ada, "Start the match").click();
  await expect(ada).toHaveTitle(/Your turn/);
  await expect(heading(ben)).toHaveText("Ada’s turn");
  await expect(ben).toHaveTitle("Shut the Box");
  await expect(
    watcher.getByText("You are watching. You can sit when this match ends."),
  ).toBeVisible();
  await expect(button(watcher, /^(Roll|Undo)/)).toHaveCount(0);
  await expect(button(ada, /Hint/)).toHaveCount(0);
  await referee.until(() => referee.match?.phase === "playing");
  await tapMove(ada, referee);

  // Tile 1 is part of a move for every roll of a full box but a 2, which only tile 2 answers.
  const isPick = referee.match.game.roll.join() !== "1,1";
  const [number, state] = isPick ? [1, /picked/] : [2, /shut/];
  await tile(ada, number).click();
  for (const page of [ben, watcher]) await expect(tile(page, number)).toHaveAccessibleName(state);
  await ada.reload();
  await expect(tile(ada, number)).toHaveAccessibleName(state);
  await button(ada, "Undo").click();
  await expect(tile(ben, number)).toHaveAccessibleName(/open/);
  await referee.until(() => referee.match.game.roll && referee.match.picked.length === 0);
  await tapMove(ada, referee);
  await button(ada, "Undo").click();
  await referee.until(() => referee.match.actions.length === 1);
  await expectAccessible(ada);

  await button(ben, "React").click();
  await button(ben, "Good luck!").click();
  await expect(watcher.locator(".remarks")).toHaveText("<i>Ben</i>: Good luck!");
  await tapOn([ada, ben], referee, () => referee.match.game.seat === 1);
  await expect(ben).toHaveTitle(/Your turn/);
  await tapMove(ben, referee);

  await server.kill("SIGKILL");
  await expect(tableStatus(ben)).toContainText("Connection lost");
  server = await startServer({ database, port: server.port });
  referee = await joinTable(server.url, code);
  await tapOn([ada, ben], referee);

  for (const page of [ada, ben]) await expect(tableStatus(page)).toHaveText(CHECKED);
  await expect(tableStatus(watcher)).toHaveText("The dice match their proof");
  await expectAccessible(ben);
  const download = ben.waitForEvent("download");
  await ben.locator("summary", { hasText: CHECKED }).click();
  await button(ben, "Export with its proof").click();
  expect(shutTheBox(["verify", await (await download).path()]).stdout).toContain("The proof holds");
  await untilKept(ben);
  const records = (await storedLog(ben)).flatMap(({ record }) => record ?? []);
  expect(records.map(({ actions }) => actions)).toEqual([referee.match.actions]);

  await button(ben, "Review").click();
  await expect(heading(ben)).toContainText("Review");
  await ben.goBack();
  await expect(playerRow(ada, "Ben")).toContainText("connected");
  await button(ada, "Rematch").click();
  await expect(statusLine(ben)).toContainText("Waiting for Ada to roll.");
  await expect(ben.locator(".tally")).toContainText(/Matches won: \D+1/);
  await server.stop();
});

test("three friends at home: one loses the Wi-Fi, and the host leaves", async ({ newDevice }) => {
  const server = await startServer({ args: ["--away-after", "3", "--computer-pause", "100"] });
  const wifi = await startWifi(server.port);
  const site = (port: number) => `http://${HOME_NETWORK_HOST}:${port}/`;
  const [ada, ben, cy] = [await newDevice(), await newDevice(), await newDevice()];
  const code = await openTable(ada, site(server.port), { format: "rounds", rounds: 2 }, 120);
  expect(await ada.evaluate(() => [isSecureContext, "subtle" in crypto])).toEqual([false, false]);
  await ben.goto(`${site(wifi.port)}#/table/${code}`);
  await takeSeat(ben, "Ben");
  await cy.goto(`${site(server.port)}#/online`);
  await cy.getByLabel("Table code").fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await button(cy, "Join").click();
  await expect(heading(cy)).toContainText(code.slice(3));
  await takeSeat(cy, "Cy");
  const referee = await joinTable(server.url, code);
  await expect(playerRow(ada, "Cy")).toBeVisible();
  await button(ada, "Start the match").click();
  await expect(ada).toHaveTitle(/Your turn/);

  wifi.fail();
  await tapOn([ada, null, cy], referee, () => referee.match?.game.seat === 1);
  await expect(tableStatus(ben)).toContainText("Connection lost");
  await referee.until(() => referee.match.game.seat === 2);
  expect(referee.match.cover).toBe("stand-in");
  await expect(tableStatus(cy)).toHaveText("Ben is away.");
  wifi.recover();
  await expect(heading(ben)).toHaveText("Cy’s turn");
  await expect(playerRow(cy, "Ben")).toContainText("connected");
  await expect(tableStatus(ben)).toHaveText("A computer made your last move for you.");

  await chooseOption(ada, "Leave the table");
  await button(ada, "Leave").click();
  await expect(heading(ada)).toHaveText("Play online");
  await expect(playerRow(cy, "Ben")).toContainText("host");
  await expect(tableStatus(cy)).toHaveText("Ada has left. A computer plays on.");
  await tapOn([null, ben, cy], referee);

  expect(referee.match.game.outcome).not.toBeNull();
  for (const page of [ben, cy]) await expect(tableStatus(page)).toHaveText(CHECKED);
  await button(ben, "Rematch").click();
  await expect(heading(cy)).toHaveText("Ben’s turn");
  await expect(ben).toHaveTitle(/Your turn/);
  wifi.close();
  await server.stop();
});

test("one player at a table works it out, and the other sees the roll as usual", async ({
  newDevice,
  server,
}) => {
  const [ada, ben] = [await newDevice(), await newDevice()];
  const code = await openTable(ada, server.url);
  await ben.goto(`${server.url}#/table/${code}`);
  await takeSeat(ben, "Ben");
  await button(ada, "Start the match").click();
  await ada.getByRole("switch", { name: /Let me work it out/ }).check();
  await button(ada, /^Roll/).click();
  await expect(statusLine(ada)).toContainText("What do");
  await expect(statusLine(ben)).toContainText("Ada rolled");
  const [total] = (await statusLine(ben).innerText()).match(/\d+/);
  await button(ada, total).click();
  await expect(statusLine(ada)).toContainText(`make ${total}!`);
});
