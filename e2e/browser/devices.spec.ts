import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { contribute, createTable, joinTable } from "../../test-support/table-client.js";
import { button, expect } from "../support/browser.js";
import { groupOf, joinAs, link } from "../support/group-pages.js";
import { openTable, takeSeat, tapMove, tapOn, test } from "../support/online-pages.js";
import { startServer } from "../support/server.js";

const confirm = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name }).click();

async function addDevice(first: Page, second: Page) {
  await first.goto("./#/devices");
  await button(first, "Add a device").click();
  const code = await first.locator(".device-code").innerText();
  await second.goto("./#/devices");
  await second.getByLabel("Type a code").fill(code.toLowerCase());
  await button(second, "Open").click();
  await confirm(second, "Add this device");
  await expect(second.locator(".devices li")).toHaveCount(2);
}

/** As Safari does after some weeks: all goes but the cookie. */
async function loseStorage(page: Page) {
  await page.goto("healthz");
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send("Storage.clearDataForOrigin", {
    origin,
    storageTypes: "local_storage,indexeddb,service_workers,cache_storage",
  });
}

/** Waits until the profile has all that the device holds. */
const handedOver = (page: Page) =>
  page.waitForFunction(() => !localStorage["shut-the-box.tables"].includes('"token"'));

test("two relatives with two devices each play a match in turns, and one loses their storage", async ({
  page: adasPhone,
  newDevice,
  server,
}) => {
  const [adasLaptop, bensPhone, bensLaptop] = await Promise.all([1, 2, 3].map(newDevice));
  const code = await openTable(adasPhone, server.url, { tiles: 6 });
  const referee = await joinTable(server.url, code);
  async function leave(...pages: Page[]) {
    for (const page of pages) await page.goto("about:blank");
    await referee.until(() => referee.presence.connected.length === 0);
  }
  async function answer(page: Page, call: string) {
    await page.goto("./");
    await link(page, call).click();
  }
  for (const page of [adasPhone, adasLaptop, bensPhone, bensLaptop]) {
    await page.addLocatorHandler(button(page, "Skip"), (skip) => skip.dispatchEvent("click"));
  }
  await addDevice(adasPhone, adasLaptop);
  await leave(adasPhone, adasLaptop);

  await bensPhone.goto(`./#/table/${code}`);
  await takeSeat(bensPhone, "Ben");
  await addDevice(bensPhone, bensLaptop);
  await leave(bensPhone, bensLaptop);

  await answer(adasLaptop, "Ready to start against Ben");
  await button(adasLaptop, "Start the match").click();
  await tapOn([adasLaptop, null], referee, () => referee.match?.game.seat === 1);
  await leave(adasLaptop);

  await answer(bensPhone, "Your turn against Ada");
  await tapMove(bensPhone, referee);
  await loseStorage(bensPhone);
  await answer(bensPhone, "Your turn against Ada");
  await tapMove(bensPhone, referee);
  await leave(bensPhone);
  await answer(bensLaptop, "Your turn against Ada");
  await tapOn([null, bensLaptop], referee);
  await expect(bensLaptop.getByText("The dice match their proof").first()).toBeVisible();
  await leave(bensLaptop);

  await answer(adasPhone, "Result. Rematch? against Ben");
  await expect(button(adasPhone, "Rematch")).toBeVisible();
  await adasLaptop.goto(`./#/table/${code}`);
  await expect(adasLaptop.getByText("Dice checked: nobody chose them").first()).toBeVisible();

  await adasPhone.goto("./#/devices");
  await button(adasPhone, "Sign out").last().click();
  await confirm(adasPhone, "Sign out");
  await expect(adasLaptop.getByText("no longer has your tables and groups")).toBeVisible();
  expect(await adasLaptop.evaluate(() => localStorage["shut-the-box.tables"])).not.toContain(code);
});

test("an organiser's groups outlive the storage and the devices, and a forgotten one stays so", async ({
  page: phone,
  newDevice,
  server,
}) => {
  const family = await groupOf(server.url, ["Ada"], { name: "Family" });
  const pub = await groupOf(server.url, ["Ada"], { name: "Pub" });
  await joinAs(phone, family.keys.memberKey, "Ada");
  await phone.goto(`./#/join/${family.keys.organiserKey}`);
  await expect(link(phone, "Organise")).toBeVisible();
  await phone.goto("./#/devices");
  await button(phone, "Make a link").click();
  const recovery = await phone.getByRole("dialog").getByRole("textbox").inputValue();
  await loseStorage(phone);
  await phone.goto("./#/group");
  await expect(link(phone, "Organise")).toBeVisible();
  await expect(button(phone, /Ada/)).toBeVisible();

  const laptop = await newDevice();
  await laptop.goto("./#/groups");
  await laptop.getByLabel("paste a link").fill(`Come: ${server.url}#/join/${pub.keys.memberKey}.`);
  await button(laptop, "Open").click();
  await button(laptop, "Ada").click();
  await laptop.goto(recovery);
  await confirm(laptop, "Add this device");
  await expect(laptop.locator(".devices li")).toHaveCount(2);

  await phone.goto("./#/groups");
  await phone.reload();
  await button(phone, "Forget Pub").click();
  const forgotten = phone.waitForResponse(/api\/profile\/groups/);
  await confirm(phone, "Forget it");
  await forgotten;
  await laptop.goto("./#/groups");
  await laptop.reload();
  await expect(link(laptop, "Pub")).toHaveCount(0);
  await expect(link(laptop, "Family")).toBeVisible();

  await laptop.goto("./#/devices");
  await button(laptop, "Delete it all").click();
  await confirm(laptop, "Delete it all");
  await expect(laptop.getByText("Do you play on another device")).toBeVisible();
  await phone.reload();
  await expect(phone.getByText("This device is signed out")).toBeVisible();
  await expect(link(phone, "Family")).toHaveCount(0);
});

test("a device keeps its group when a restored backup lacks its profile", async ({ newDevice }) => {
  const folder = mkdtempSync(join(tmpdir(), "box-restore-"));
  const start = (name: string, port?: number) =>
    startServer({ database: join(folder, name, "tables.db"), port });
  mkdirSync(join(folder, "live"));
  let server = await start("live");
  const { url, port } = server;
  const page = await newDevice();
  const roles = async () =>
    (await (await page.request.get(`${url}api/profile`)).json()).groups?.map(({ role }) => role);
  try {
    const { keys } = await groupOf(url, ["Ada"]);
    await server.stop();
    cpSync(join(folder, "live"), join(folder, "backup"), { recursive: true });
    server = await start("live", port);
    await page.goto(`${url}#/join/${keys.organiserKey}`);
    await page.waitForFunction(
      (key) => localStorage["shut-the-box.groups"]?.includes(`"kept":{"key":"${key}"`),
      keys.organiserKey,
    );
    await page.goto("about:blank");
    await server.stop();

    server = await start("backup", port);
    await page.goto(url);
    await expect.poll(roles, { timeout: 5000 }).toEqual(["organiser"]);
    await expect(page.getByText("signed out")).toHaveCount(0);
  } finally {
    await page.close();
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});

test("dice are mixed again for a player who loses their storage before revealing", async ({
  page,
  server,
}) => {
  const host = await createTable(server.url);
  await page.goto(`#/table/${host.table.code}`);
  await takeSeat(page, "Ben");
  await handedOver(page);
  await host.reach(2);
  await host.must({ type: "start" });
  await host.until(() => host.match.commitments[1]);
  await loseStorage(page);
  const stranded = host.match.id;
  await host.must({ type: "commit", commitment: "0".repeat(64) });

  await page.goto(`./#/table/${host.table.code}`);
  await host.until(() => host.match.id !== stranded);
  await contribute(host);
  await host.until(() => host.match.phase === "playing");
  await expect(page.getByText("The dice are mixed again")).toBeVisible();
  await expect(page.getByText(/failed|never saw finished/)).toHaveCount(0);
});
