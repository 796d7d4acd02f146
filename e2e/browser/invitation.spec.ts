import { button, expect } from "../support/browser.js";
import { takeSeat, test } from "../support/online-pages.js";
import { startServer } from "../support/server.js";

const INVITATION = "0123456789abcdef0123456789abcdef";

test("a device remembers the host's invitation, and its guests need none", async ({
  page,
  newDevice,
}) => {
  const { url, stop } = await startServer({ env: { INVITATION } });
  try {
    const guest = await newDevice();
    for (const screen of ["groups", "online"]) {
      await guest.goto(`${url}#/${screen}`);
      await expect(guest.getByText("takes an invitation link")).toBeVisible();
      await expect(button(guest, /Open the table|Make|Import/)).toHaveCount(0);
    }

    const keepHistory = guest.getByText("Keep History on all my devices");
    await guest.goto(`${url}#/history`);
    await expect(button(guest, "Import")).toBeVisible();
    await expect(keepHistory).toHaveCount(0);
    await guest.goBack();

    await page.goto(`${url}#/invite/${INVITATION.toUpperCase()}).`);
    await expect(page).toHaveURL(`${url}#/online`);
    await page.goto(`${url}#/invite/${INVITATION.slice(0, 20)}`);
    await expect(page.getByText("This invitation does not work")).toBeVisible();
    await page.route("**/api/invitation", (route) => route.fulfill({ body: "A hotel's page" }));
    await page.goto(`${url}#/invite/wrong`);
    await expect(page).toHaveURL(`${url}#/online`);
    await page.unrouteAll();
    await page.reload();
    await page.getByLabel("Your name").fill("Ada");
    await button(page, /^Open/).click();
    await guest.getByLabel("Table code").fill(await page.locator(".table-code").innerText());
    await button(guest, "Join").click();
    await takeSeat(guest, "Ben");
    await guest.goto(`${url}#/history`);
    await expect(keepHistory).toBeVisible();

    await page.goto(`${url}#/groups`);
    await page.getByLabel("Name of the group").fill("The Crown");
    await button(page, /^Make/).click();
    await expect(page).toHaveURL(/#\/group\//);
  } finally {
    await page.close();
    await stop();
  }
});
