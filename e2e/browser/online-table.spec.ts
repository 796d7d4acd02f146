import { readFileSync } from "node:fs";
import { join } from "node:path";
import { legalMoves } from "../../src/rules/game.js";
import { MAX_SEATS } from "../../src/table/state.js";
import { TABLES_PATH } from "../../src/table/wire.js";
import { ROOT } from "../../test-support/command.js";
import {
  joinTable,
  newToken,
  playOn,
  seatPlayers,
  startMatch,
} from "../../test-support/table-client.js";
import { button, expect, expectAccessible, tile } from "../support/browser.js";
import {
  chooseOption,
  heading,
  openTable,
  playerRow,
  tableStatus,
  takeSeat,
  tapMove,
  test,
} from "../support/online-pages.js";

async function startAgainstComputer(page, site: string, turnSeconds = null) {
  const code = await openTable(page, site, {}, turnSeconds);
  const referee = await joinTable(site, code);
  await button(page, "Add a computer").click();
  await button(page, /^Casual/).click();
  await button(page, "Start the match").click();
  await referee.until(() => referee.match?.phase === "playing");
  return referee;
}

async function stopMatch(page) {
  await chooseOption(page, "Stop the match");
  await button(page.getByRole("dialog", { name: /^Stop the match/ }), "Stop the match").click();
}

test("the host runs the lobby, and gives a seat back", async ({ page: ada, newDevice, server }) => {
  const code = await openTable(ada, server.url);
  const other = await newDevice();
  await other.setViewportSize({ width: 320, height: 568 });
  await other.goto(`${server.url}#/table/${code}`);
  await other.getByLabel("Your name").fill("ada");
  await button(other, "Take a seat").click();
  await expect(other.getByRole("alert")).toContainText("That name is taken");
  await expectAccessible(other);
  await takeSeat(other, "Ben");
  await expect(button(other, /Change|Add/)).toHaveCount(0);

  await button(ada, /^Change the rules/).click();
  await ada.getByRole("radio", { name: /^Full house/i }).check();
  await button(ada, "Use these rules").click();
  await other.getByText(/^Rules in force/).click();
  await expect(other.getByText("The box has tiles 1 to 12.")).toBeVisible();
  await chooseOption(ada, "Make host: Ben");
  await expect(playerRow(other, "Ben")).toContainText("you · host");
  await chooseOption(other, "Make host: Ada");

  await chooseOption(ada, "Give the seat back: Ben");
  await button(ada, "Make the link").click();
  const codes = await ada.getByRole("dialog").locator(".table-code").innerText();
  await button(ada, "Close").click();
  await expect(playerRow(other, "Ben")).toContainText("The host made a link to this seat");
  const newPhone = await newDevice();
  await newPhone.goto(`${server.url}#/online`);
  await newPhone.getByLabel("Table code").fill(codes.replace("\n", " "));
  await button(newPhone, "Join").click();
  await expect(playerRow(newPhone, "Ben")).toContainText("you");
  await expect(newPhone).toHaveURL(`${server.url}#/table/${code}`);
  await expect(playerRow(ada, "Ben")).toContainText("On a new device");
  await other.reload();
  await expect(button(other, "Take a seat")).toBeVisible();

  await newPhone.goto(`${server.url}#/online`);
  await expect(newPhone.getByRole("link", { name: /^Ada and Ben/ })).toBeVisible();
  await chooseOption(ada, "Remove Ben");
  await expect(playerRow(ada, "Ben")).toHaveCount(0);
  await newPhone.reload();
  await expect(newPhone.getByLabel("Your name")).toBeVisible();
  await expect(newPhone.getByRole("link", { name: /^Ada and Ben/ })).toHaveCount(0);
});

test("taps show at once and none is lost on a slow line", async ({ page, server }) => {
  let held: (() => void)[] | null = null;
  await page.routeWebSocket(/socket/, (near) => {
    const far = near.connectToServer();
    near.onMessage((message) => (held ? held.push(() => far.send(message)) : far.send(message)));
  });
  const referee = await startAgainstComputer(page, server.url, 120);
  await expect(page.getByRole("timer")).toHaveText(/[12]:\d\d/);
  await tapMove(page, referee);

  const moves = legalMoves(referee.match.game);
  held = [];
  for (const number of moves[0]) await tile(page, number).click();
  await button(page, "Undo").click();
  for (const number of moves.at(-1)) await tile(page, number).click();
  await expect(tile(page, moves.at(-1)[0])).toHaveAccessibleName(/shut/);
  await button(page, "Roll").dblclick();
  expect(referee.match.actions).toHaveLength(1);
  for (const release of held.splice(0)) release();
  held = null;
  await referee.until(() => referee.match.actions.length === 3);
  expect(referee.match.actions[1]).toEqual({ shut: moves.at(-1) });
});

test("the browser catches a server that shows a roll of its own choosing", async ({
  page,
  server,
}) => {
  await page.routeWebSocket(/socket/, (near) => {
    near.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text));
      const roll = message.event?.action?.roll;
      if (roll) roll[0] = (roll[0] % 6) + 1;
      near.send(JSON.stringify(message));
    });
  });
  const referee = await startAgainstComputer(page, server.url);
  await tapMove(page, referee);
  await stopMatch(page);
  const check = page.getByRole("region", { name: "Dice check" });
  await expect(check).toContainText("The dice failed their check");
  await expect(check).toContainText("A roll is not the one that the proof gives. See action 1.");
  await button(page, "Start the match").click();
  await expect(page).toHaveTitle(/Your turn/);
  await page.reload();
  await expect(check).toContainText(/An earlier match here failed its check.* See action 1/);
});

test("a match that is called off after the reveal is counted", async ({ page, server }) => {
  const ben = await joinTable(server.url, await openTable(page, server.url));
  await ben.must({ type: "sit", name: "Ben" });
  await expect(playerRow(page, "Ben")).toBeVisible();
  await button(page, "Start the match").click();
  await ben.until(() => ben.match);
  await ben.must({ type: "commit", commitment: newToken() });
  await ben.until(() => ben.match.contributions[0]);
  await expect(tableStatus(page)).toHaveText("Waiting for Ben.");
  await stopMatch(page);
  await expect(page.getByText("The host stopped the match")).toBeVisible();
  await button(page, "Start the match").click();
  await expect(page.getByText("1 earlier match here that it never saw finished")).toBeVisible();
});

test("a watcher is not asked to sit at a full table when its match ends", async ({
  page,
  server,
}) => {
  const rules = { tiles: 6, shutWins: false };
  const players = await seatPlayers(Array(MAX_SEATS).fill(server.url), { rules });
  await startMatch(players);
  await page.goto(`#/table/${players[0].table.code}`);
  await expect(page.getByText("Every seat is taken.")).toBeVisible();
  await Promise.all(players.map((player) => playOn(player)));
  await expect(button(page, "Review")).toBeVisible();
  await expect(page.locator(".main-action")).toHaveText("You are watching. Every seat is taken.");
});

test("saved tables of format 1 are listed, and one that is gone says so", async ({ page }) => {
  const saved = readFileSync(join(ROOT, "fixtures/formats/online-storage-v1.json"), "utf8");
  async function openWithSaved() {
    await page.goto("healthz");
    await page.evaluate(
      (entries) => {
        for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
      },
      Object.entries(JSON.parse(saved)),
    );
    await page.goto("./#/online");
  }
  await openWithSaved();
  await page.waitForFunction(() => localStorage["shut-the-box.tables"].includes('"isGone":true'));
  expect(await page.evaluate(() => localStorage["shut-the-box.tables"])).toContain('"diceNotes"');
  await expect(page.getByLabel("Your name")).toBeVisible();
  await expect(page.getByText("KFX 3M7")).toHaveCount(0);

  // While the look-up is unanswered, the table is listed.
  await page.route(`**/${TABLES_PATH}/*`, () => undefined);
  await openWithSaved();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  await expect(button(page, /^Change the rules/)).toContainText("1 min");
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Ada and Ben/ }).click();
  await expect(page.getByText("There is no table with that code")).toBeVisible();
  await page.getByRole("link", { name: "Play online" }).click();
  await expect(page.getByLabel("Your name")).toBeVisible();
  await expect(page.getByText("KFX 3M7")).toHaveCount(0);
});

test("a static host does not offer online play", async ({ page, server }) => {
  await page.route(server.url, (route) =>
    route.fulfill({ path: join(ROOT, "dist/web/index.html") }),
  );
  await page.goto("./");
  await button(page, "Menu").click();
  await expect(page.getByRole("link", { name: /^How to play/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /online/ })).toHaveCount(0);
  await page.goto("./#/table/KFX3M7");
  await expect(heading(page)).toHaveText("No online tables here");
});
