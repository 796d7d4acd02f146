import { groupOf } from "../../../support/group-pages.js";
import { NAMES, type Scene } from "../stage.js";

export const SCENES: Record<string, Scene> = {
  async devices(stage) {
    const { page, site } = stage;
    await stage.visit("devices/CDFG2346KX");
    await stage.see("devices.join.text");
    await stage.look("asked");
    await page.keyboard.press("Escape");
    await stage.see("devices.none");
    await stage.look("none");
    const { keys } = await groupOf(site, [NAMES[0]]);
    await page.goto(`${site}#/join/${keys.memberKey}`);
    await stage.see("group.pick.title");
    await page.goto(`${site}#/devices`);
    await stage.see("devices.thisOne");
    await stage.look("list");
    await stage.press("devices.add");
    await stage.see("devices.addHow");
    await stage.look("add");
  },
};
