import { newPlayer, playTry, realBoxGame } from "../../../../test-support/group-client.js";
import { groupOf, playHeats } from "../../../support/group-pages.js";
import { NAMES, type Scene } from "../stage.js";

const [ADA, LONG, , , BEN] = NAMES;

export const SCENES: Record<string, Scene> = {
  async "group-member"(stage) {
    const { page, site } = stage;
    const { keys, member, organiser } = await groupOf(site, NAMES, { name: LONG });
    const record = realBoxGame({ [ADA]: 3, [LONG]: 8 });
    await member("POST api/group/results", { id: "one", playedAt: "2026-03-08T12:00:00Z", record });
    await member("POST api/group/challenges", { turns: 2 });
    await stage.visit(`join/${keys.memberKey}`);
    await stage.press("group.pick.newFold");
    await stage.look("name");
    await page.getByRole("button", { name: ADA }).click();
    await stage.see("standings.champions");
    await stage.press("standings.moreFold");
    await stage.look("home");
    await stage.press("challenge.playButton");
    await page.locator(".game").waitFor();
    await stage.look("try");
    await playTry(await newPlayer([site], keys.memberKey), 1, 1);
    await organiser("POST api/group/challenges/1/hand-over", { person: 1 });
    await page.reload();
    await stage.see("challenge.best");
    await stage.look("scores");
    await stage.press("group.tab.home");
    await stage.press("group.home.playButton");
    await stage.press("group.people.addFold");
    await stage.look("play");
    await stage.press("group.tab.results");
    await page.getByRole("link", { name: ADA }).click();
    await stage.press("group.result.correctButton");
    await stage.look("correction");
    await stage.press("group.result.doneButton");
    await stage.press("group.result.withdrawButton");
    await stage.see("group.result.undoButton");
    await stage.look("result");
  },

  async "group-organiser"(stage) {
    const { page, site } = stage;
    await stage.visit("groups");
    await stage.look("new");
    const { keys, member } = await groupOf(site, NAMES, { name: BEN });
    await stage.visit(`join/${keys.organiserKey}`);
    await stage.see("group.invite.how");
    await stage.look("invite");
    await stage.press("group.tab.results");
    await stage.see("import.sheet.pasteButton");
    await stage.look("results");
    await stage.press("group.tab.organise");
    await stage.see("organise.links");
    await stage.look("tools");
    await stage.press("group.people.addFold");
    await page.locator("textarea").fill(`${ADA}\n${BEN}, ${ADA}`);
    await stage.look("names");
    await page.getByRole("button", { name: LONG }).click();
    await stage.look("person");
    await page.keyboard.press("Escape");
    await stage.press("group.tab.heats");
    await stage.press("group.tickAllButton");
    await stage.look("draw");
    await page.locator("main form .primary").click();
    await stage.press("heats.leaveFold");
    await stage.press("heats.late.fold");
    await stage.look("heats");
    await stage.press("group.bigScreenButton");
    await stage.see("bigScreen.pair.address");
    await stage.look("screen-code");
    await stage.visit("watch");
    await stage.look("type-code");
    await playHeats(member);
    await stage.visit(`watch/${keys.watchKey}/all`);
    await page.locator(".board").waitFor();
    await stage.look("big-screen");
    await stage.visit(`watch/${(await member("POST api/group/screen")).body.key}`);
    await stage.see("bigScreen.join");
    await stage.look("final");
    await playHeats(member);
    await page.locator(".big-champion").waitFor();
    await stage.look("champion");
  },

  async "group-class"(stage) {
    const { keys, organiser } = await groupOf(stage.site, NAMES, {
      name: BEN,
      isClass: true,
    });
    await organiser("POST api/group/challenges", {});
    const tablet = await newPlayer([stage.site], keys.memberKey);
    await playTry(tablet, 1, 1, 1);
    await tablet("POST api/group/challenges/1/tries/2", { index: 0, dice: 2 });
    await stage.visit(`join/${keys.memberKey}`);
    await stage.page.getByRole("button", { name: ADA }).click();
    await stage.see("class.finished");
    await stage.look("child");
    await stage.visit(`join/${keys.organiserKey}`);
    await stage.see("class.level.legend");
    await stage.look("desk");
    await stage.page.locator('.group-tabs a[href$="/results"]').click();
    await stage.see("class.report.title");
    await stage.press("challenge.handOver.title");
    await stage.look("report");
    await stage.page.locator(".class-report button").first().click();
    await stage.see("class.level.sameButton");
    await stage.look("trend");
    await stage.page.keyboard.press("Escape");
    await stage.press("group.tab.home");
    await stage.press("class.lend.title");
    await stage.page.locator("dialog input").fill("1234");
    await stage.look("lend");
    await stage.page.keyboard.press("Enter");
    await stage.page.locator(".group-names").waitFor();
    await stage.look("lent");
  },
};
