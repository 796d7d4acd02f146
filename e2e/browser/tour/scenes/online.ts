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
    await stage.look("alone");
    await friend.must({ type: "sit", name: LONG });
    await page.locator(".players li").nth(1).waitFor();
    await stage.press("seats.addComputer");
    await stage.look("computers");
    await page.locator("dialog .two-lines").first().click();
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
    await stage.press("seats.more");
    await stage.look("options");
    await stage.press("seats.giveBack.title");
    await stage.press("seats.giveBack.make");
    await page.locator("dialog .table-code").waitFor();
    await stage.look("give-back");
    await page.keyboard.press("Escape");
    await stage.press("table.reactButton");
    await stage.look("react");
    await stage.press("reaction.hello");
    await stage.press("seats.more");
    await stage.press("table.stop.button");
    await stage.look("stop");
    await stage.press("table.stop.button", page.getByRole("dialog").last());
    await stage.see("table.stopped.host");
    await stage.look("stopped");
  },

  async "online-return"(stage) {
    const { page } = stage;
    const host = await createTable(stage.site, {
      name: LONG,
      rules: { format: "rounds", shutWins: false },
    });
    await stage.visit(`table/${host.table.code}`, {
      "table-set-up": { name: ADA, rules: {}, turnSeconds: null },
    });
    await stage.press("table.sit");
    await host.reach(2);
    await startMatch([host]);
    await host.close();
    await stage.see("tell.button");
    await stage.look("tell");
    const back = await joinTable(stage.site, host.table.code, host.token);
    await stage.visit("");
    await playOn(back, () => back.match.game.seat === 1);
    await back.close();
    await page.reload();
    await stage.see("online.yourTurn");
    await stage.look("called");
    await stage.visit("online");
    await stage.see("online.yourTurn");
    await stage.look("tables");
    await stage.press("online.yourTurn");
    await stage.see("table.missed");
    await stage.look("missed");
    // A short turn may be over by now.
    await stage.control("table.skip").evaluateAll(([button]) => button?.click());
    await expect(page.getByText(stage.words("table.missed"))).toHaveCount(0, { timeout: 20_000 });
    await stage.look("own-box");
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
