import { expect } from "@playwright/test";
import {
  createTable,
  joinTable,
  playOn,
  startMatch,
} from "../../../../test-support/table-client.js";
import { NAMES, type Scene } from "../stage.js";

const [ADA, LONG] = NAMES;

export const SCENES: Record<string, Scene> = {
  async "online-host"(stage) {
    const { page, site } = stage;
    await stage.visit("online", { "table-set-up": { name: ADA, rules: {}, turnSeconds: null } });
    await stage.press("online.joinButton");
    await stage.look("start");
    await stage.press("online.openButton");
    const friend = await joinTable(site, await page.locator(".table-code").innerText());
    await friend.must({ type: "sit", name: LONG });
    await page.locator(".players li").nth(1).waitFor();
    await stage.press("seats.addComputer");
    await friend.reach(3);
    await page.reload();
    await expect(stage.control("lobby.start")).toBeInViewport();
    await stage.look("lobby");
    await stage.press("lobby.changeRules");
    await stage.look("rules");
    await page.keyboard.press("Escape");
    await friend.close();
    await stage.press("lobby.start");
    await stage.see("table.away.some");
    await stage.press("diceCheck.pending");
    await stage.look("playing");
    await stage.press("seats.move.button");
    await stage.see("seats.move.how");
    await stage.look("move");
    await page.keyboard.press("Escape");
    await stage.press("table.reactButton");
    await stage.look("react");
    await stage.press("reaction.hello");
    await stage.press("table.stop.button");
    await stage.look("stop");
    await stage.press("table.stop.button", page.getByRole("dialog"));
    await stage.see("table.stopped.host");
    await stage.look("stopped");
  },

  async "online-uninvited"(stage) {
    await stage.page.route("**/api/invitation", (route) =>
      route.fulfill({ json: { invited: false } }),
    );
    for (const screen of ["online", "groups"]) {
      await stage.visit(screen);
      await stage.see("invitation.needed");
      await stage.look(screen);
    }
  },

  async "online-watcher"(stage) {
    const host = await createTable(stage.site, { name: LONG, turnSeconds: 120 });
    const guest = await joinTable(stage.site, host.table.code);
    await guest.must({ type: "sit", name: ADA });
    await stage.visit(`table/${host.table.code}`);
    await stage.see("table.sit");
    await stage.look("lobby");
    await startMatch([host, guest]);
    await stage.see("table.watching");
    await stage.look("watching");
    await Promise.all([playOn(host), playOn(guest)]);
    await stage.see("table.sit");
    await stage.look("over");
    await Promise.all([host.close(), guest.close()]);
    await stage.visit("table/222222");
    await stage.see("table.cannotOpen");
    await stage.look("unknown");
  },
};
