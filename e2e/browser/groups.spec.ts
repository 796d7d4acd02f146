import { readFileSync } from "node:fs";
import { sumOf } from "../../src/rules/box/tiles.js";
import { groupClient, newPlayer, playTry, realBoxGame } from "../../test-support/group-client.js";
import {
  contribute,
  joinTable,
  playOn,
  seatPlayers,
  startMatch,
} from "../../test-support/table-client.js";
import { button, expect, expectAccessible, statusLine, test, tile } from "../support/browser.js";
import {
  enterTurns,
  groupOf,
  joinAs,
  link,
  playHeats,
  rollDealt,
  winsIn,
} from "../support/group-pages.js";
import { storedLog } from "../support/history.js";
import { heading, playerRow, tapOn } from "../support/online-pages.js";
import { startStaticHost } from "../support/static-host.js";

test("a static host does not offer groups", async ({ page }) => {
  const host = await startStaticHost();
  await page.goto(`${host.url}#/join/${"0".repeat(32)}`);
  await expect(page.getByText("Groups need the game’s own server")).toBeVisible();
  await button(page, "Menu").click();
  await expect(link(page, /^History/)).toBeVisible();
  await expect(link(page, /^Groups/)).toBeHidden();
  await page.close();
  host.stop();
});

test("a new group takes a game with no extra step, and its trail shows each change", async ({
  page,
  server,
  pageErrors,
}) => {
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url().split("#")[0]));
  await page.goto("./");
  await button(page, "Menu").click();
  await link(page, /^Groups/).click();
  await expect(page.getByText("kept for 2 years")).toBeVisible();
  await page.getByLabel("Name of the group").fill("The Office");
  await page.getByLabel("Names, one on each line").fill("Ada\n<b>Ben</b>\nCy");
  await button(page, "Make the group").click();
  await button(page, "Share the link").click();
  const key = (await page.getByRole("dialog").getByRole("textbox").inputValue()).split(
    "#/join/",
  )[1];
  const member = groupClient([server.url], key);
  expect((await member("GET api/group")).body.role).toBe("member");

  // As a chat passes it on. The organiser stays the organiser.
  await page.goto(`./?fbclid=x#/join/${key.toUpperCase()}?utm_source=chat).`);
  await expect(link(page, "Organise")).toBeVisible();
  await link(page, "Play a game").click();
  await page.getByLabel("Ada").check();
  await page.getByLabel("<b>Ben</b>").check();
  await button(page, "Real box").click();
  await enterTurns(page, 3, 5);
  await expect.poll(() => winsIn(member)).toEqual({ Ada: "1/1", "<b>Ben</b>": "0/1" });

  await link(page, "See the standings").click();
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Share" })).toHaveValue(
    /^Standings · .* · All time\n1 · Ada: \+0\.5 extra wins \(won 1 of 1\)\n2 · <b>Ben<\/b>: [^\n]*$/,
  );
  await page.keyboard.press("Escape");
  await page.getByText("Luck and more figures").click();
  await expect(page.getByText("is within chance")).toBeVisible();
  await button(page, "Average").click();
  await expect(page.getByRole("columnheader", { name: "Average" })).toHaveAttribute(
    "aria-sort",
    "ascending",
  );
  await expectAccessible(page);
  await link(page, "Results").click();
  await page.getByRole("link", { name: /Ada/ }).click();
  await button(page, "Withdraw it").click();
  await expect(page.getByText("Withdrawn by the organiser")).toBeVisible();
  expect(await winsIn(member)).toEqual({});
  await button(page, "Undo the last change").click();
  await expect(page.getByText("Put back by the organiser")).toBeVisible();
  await expect(button(page, "Undo the last change")).toBeHidden();
  await button(page, "Correct it").click();
  await button(page, /correct Ada, round 1/).click();
  await tile(page, 9).click();
  await button(page, "Save the correction").click();
  await expect.poll(() => winsIn(member)).toEqual({ Ada: "0/1", "<b>Ben</b>": "1/1" });
  await page.getByLabel("Player 2").selectOption("Cy");
  await page.getByLabel("Played on").fill("2020-03-08");
  await button(page, "Change the date").click();
  await button(page, "Done").click();
  await expect(page.getByRole("heading", { name: /2020/ })).toBeVisible();
  await expect(page.getByText("Corrected by the organiser")).toHaveCount(3);
  await expect.poll(() => winsIn(member)).toEqual({ Ada: "0/1", Cy: "1/1" });

  // The sheet on the table is behind the group's: reopening it undoes nothing unseen.
  await page.goto("./#/");
  await button(page, "Undo").click();
  await button(page, "Look at it").click();
  await expect(page.getByRole("region", { name: /before your change/ })).toContainText(/Cy/);
  await expectAccessible(page);
  expect(await winsIn(member)).toEqual({ Ada: "0/1", Cy: "1/1" });
  await button(page, "Keep mine").click();
  await expect.poll(() => winsIn(member)).toEqual({});
  await page.goto("./#/");
  await button(page, "Score 5").click();
  await expect.poll(() => winsIn(member)).toEqual({ Ada: "1/1", "<b>Ben</b>": "0/1" });
  expect(pageErrors.splice(0).filter((error) => !error.includes("409"))).toEqual([]);
  expect(urls.filter((url) => /[\da-f]{32}/i.test(url))).toEqual([]);
});

test("a correction takes a player off, and seats a latecomer of the group", async ({
  page,
  server,
}) => {
  const { keys, member } = await groupOf(server.url, ["Ada", "Ben", "Cy", "Di"]);
  const [playedAt, record] = ["2026-03-08T12:00:00Z", realBoxGame({ Ada: 3, Ben: 5, Cy: 6 })];
  await member("POST api/group/results", { id: "one", playedAt, record });
  await joinAs(page, keys.memberKey, "Ada");
  await link(page, "Results").click();
  await page.getByRole("link", { name: /Ada.? wins/ }).click();
  await button(page, "Correct it").click();
  await button(page, "Add or take off a player").click();
  await page.getByRole("dialog").getByRole("button", { name: "Ada" }).click();
  await expect.poll(() => winsIn(member)).toEqual({ Ben: "1/1", Cy: "0/1" });
  await button(page, "Add or take off a player").click();
  await page.getByLabel("A latecomer’s name").fill("di");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Not saved yet")).toBeVisible();
  await page.reload();
  await button(page, /Di, round 1/).click();
  await tile(page, 2).click();
  await page.locator("dialog .primary").click();
  await expect.poll(() => winsIn(member)).toEqual({ Ben: "0/1", Cy: "0/1", Di: "1/1" });
});

test("stored results wait for a connection, and count once if an answer is lost", async ({
  page,
  server,
  pageErrors,
}) => {
  const { id, keys, member } = await groupOf(server.url, ["Ada", "Ben"]);
  const fixture = readFileSync("fixtures/formats/group-storage-v1.json", "utf8");
  const stored = JSON.parse(
    fixture.replaceAll("GROUP-ID", id).replace("MEMBER-KEY", keys.memberKey),
  );
  await page.route("**/api/**", async (route) => {
    await route.fetch();
    await route.abort();
  });
  // A file of the site that runs nothing, so that the page finds all this on its first start.
  await page.goto("./icon.svg");
  await page.evaluate((values) => {
    for (const [name, value] of Object.entries(values))
      localStorage.setItem(name, JSON.stringify(value));
  }, stored);
  await page.goto("./");
  await enterTurns(page, 1);
  await expect(page.getByText("when there is a connection")).toBeVisible();
  await page.goto("./#/group");
  await expect(page.getByText("2 results on this device are waiting")).toBeVisible();
  await expect(link(page, "Play a game")).toBeVisible();

  await page.unrouteAll({ behavior: "wait" });
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("waiting to be sent")).toBeHidden();
  await link(page, "Results").click();
  await link(page, "Add games from History").click();
  await button(page, "Tick all").click();
  await button(page, "Add 1 game").click();
  await expect(page.getByText("The games are with the group")).toBeVisible();
  expect(await winsIn(member)).toEqual({ Ada: "1/2", Ben: "1/2" });
  expect(pageErrors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
});

test("without a connection a group shows what it last saw, and takes changes", async ({
  page,
  server,
  pageErrors,
}) => {
  const { keys, member, organiser } = await groupOf(server.url, ["Ada", "Ben", "Cy"]);
  const [playedAt, record] = ["2026-03-08T12:00:00Z", realBoxGame({ Ada: 3, Ben: 5 })];
  await member("POST api/group/results", { id: "one", playedAt, record });
  await organiser("POST api/group/evening", { people: [1, 2, 3] });
  await page.goto(`./#/join/${keys.memberKey}`);
  await page.getByText("My name is not here").click();
  await page.getByLabel("Your name").fill("Dee");
  await button(page, "Join").click();
  await expect(page.getByRole("rowheader", { name: /Ben/ })).toBeVisible();
  await link(page, "Results").click();
  await page.getByRole("link", { name: /Ada/ }).click();
  await button(page, "Correct it").click();
  // A read waits for the write of the result's copy.
  await storedLog(page);

  await page.route("**/api/**", (route) => route.abort());
  await page.reload();
  await expect(page.getByText("what this device last saw")).toBeVisible();
  await expect(button(page, /Not .?Dee/)).toBeVisible();
  await button(page, "Correct it").click();
  await button(page, /correct Ada, round 1/).click();
  await button(page, /^Erase/).click();
  await expect(page.getByText("Not saved yet")).toBeVisible();
  await link(page, "Home").click();
  await expect(page.getByRole("rowheader", { name: /Ben/ })).toBeVisible();
  await page.goBack();
  await page.reload();
  await expect(page.getByText("Not saved yet")).toBeVisible();
  await button(page, "Cancel").click();
  await button(page, "Withdraw it").click();
  await expect(page.getByText(/Withdrawn by .*Waiting to be sent/)).toBeVisible();
  await link(page, "Heats").click();
  await button(page, "Enter scores").click();
  await enterTurns(page, 2, 5, 6);
  await button(page, "Back to the heats").click();
  await expect(page.getByRole("region", { name: "Final" })).toContainText("Waiting to be sent");

  // Other phones get in first with both.
  await playHeats(member);
  await member("PUT api/group/results/1", { seen: 1, record: realBoxGame({ Ada: 7, Ben: 5 }) });
  // The button goes as soon as the page finds by itself that it is online again.
  const sendNow = await button(page, "Send now").elementHandle();
  await page.unrouteAll();
  await sendNow.evaluate((element: HTMLElement) => element.click());
  await button(page, "Keep the group’s").click();
  await organiser("DELETE api/group/evening");
  await page.reload();
  await expect(page.getByText("already entered this table’s result")).toBeVisible();
  const { results } = (await member("GET api/group/results")).body;
  expect(results.map(({ changes }) => changes.at(-1).kind)).toEqual(["entered", "corrected"]);
  await button(page, "Do not send it").click();

  await organiser("POST api/group/people/2/erase");
  await page.reload();
  await link(page, "Results").click();
  await expect(page.getByRole("link", { name: /Former player 2/ })).toHaveCount(2);
  await page.route("**/api/**", (route) => route.abort());
  await page.getByRole("link", { name: /Ada.? 7/ }).click();
  await page.reload();
  await expect(page.getByText("This device has no copy of this.")).toBeVisible();
  await page.close();
  expect(pageErrors.splice(0).filter((error) => !/ERR_FAILED|409/.test(error))).toEqual([]);
});

test("a challenge keeps its roll through a reload, and hides the scores until the end", async ({
  page,
  server,
}) => {
  const { keys, member } = await groupOf(server.url, ["Ada", "Ben"]);
  await member("POST api/group/challenges", {});
  const other = await playTry(await newPlayer([server.url], keys.memberKey), 1, 2);
  await joinAs(page, keys.memberKey, "Ada");
  await link(page, "Challenge").click();
  await expect(page.getByText("You see the scores when you have finished.")).toBeVisible();
  await link(page, "Play the challenge").click();
  let dealt = await rollDealt(page);
  expect(dealt.roll).toEqual(other.actions[0].roll);
  await page.reload();
  while (!dealt.finished) {
    await expect(statusLine(page)).toContainText(`You rolled ${sumOf(dealt.roll)}.`);
    for (const number of dealt.move) await tile(page, number).click();
    if (dealt.move.length === dealt.open.length) break;
    dealt = await rollDealt(page);
  }
  await button(page, "See the scores").click();
  await expect(page.getByText(/Best play scored \d+/)).toBeVisible();
  await expect(page.getByRole("rowheader")).toHaveCount(2);

  // A television that is left on moves on from the challenge by itself.
  await page.clock.install();
  await page.goto(`./#/watch/${keys.watchKey}`);
  await expect(page.getByText(/2 have finished/)).toBeVisible();
  await page.clock.fastForward("25:00:00");
  await expect(heading(page)).toHaveText("The Office All time");
});

test("a try that was begun elsewhere opens once the organiser hands it over", async ({
  page,
  server,
  pageErrors,
}) => {
  const { keys, member } = await groupOf(server.url, ["Ada", "Ben"]);
  await member("POST api/group/challenges", {});
  const lostPhone = await newPlayer([server.url], keys.memberKey);
  await lostPhone("POST api/group/challenges/1/tries/1", { index: 0, dice: 2 });
  await joinAs(page, keys.memberKey, "Ada");
  await link(page, "Carry on with the challenge").click();
  await expect(page.getByText("This try was begun on another device.")).toBeVisible();
  await page.goto(`./#/join/${keys.organiserKey}`);
  await link(page, "Challenge").click();
  await page.getByText("Hand over a try").click();
  await button(page, "Ada").click();
  await button(page, "Hand over a try").click();
  await expect(page.getByText("Ada can now open the challenge")).toBeVisible();
  await link(page, "Carry on with the challenge").click();
  await expect(statusLine(page)).toContainText("You rolled");
  expect(pageErrors.splice(0).filter((error) => !error.includes("403"))).toEqual([]);
});

test("a child works out a class's challenge, and the teacher sees what was tricky", async ({
  page,
  server,
}) => {
  const { keys, organiser } = await groupOf(server.url, ["Ada"], { name: "3B", isClass: true });
  await organiser("POST api/group/challenges", { turns: 3 });
  await joinAs(page, keys.memberKey, "Ada");
  await link(page, "Play the challenge").click();
  await expect(page.getByText("Rules in force: Classic")).toBeVisible();
  const { roll, move } = await rollDealt(page);
  const total = sumOf(roll);
  await button(page, total === 7 ? "8" : "7").click();
  await expect(statusLine(page)).toContainText("Not quite");
  await button(page, String(total)).click();
  for (const number of move) await tile(page, number).click();
  await rollDealt(page);

  await page.goto(`./#/join/${keys.organiserKey}`);
  await expect(page.locator(".qr")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("Ada");
  await link(page, "Results").click();
  const cells = page.getByRole("row", { name: /^Ada/ }).getByRole("cell");
  await expect(cells).toHaveText(["0 of 1", new RegExp(`^\\D*\\d \\+ \\d\\D*Totals: ${total}$`)]);
  await expect(page.locator(".qr")).toHaveCount(0);
});

test("on the teacher's device, a child catches up and practises at her level, and can go nowhere else", async ({
  page,
  server,
}) => {
  const { keys, organiser } = await groupOf(server.url, ["Ada", "Bo"], {
    name: "3B",
    isClass: true,
  });
  for (const turns of [1, 1]) await organiser("POST api/group/challenges", { turns });
  await playTry(await newPlayer([server.url], keys.memberKey), 2, 1);
  await page.goto(`./#/join/${keys.organiserKey}`);
  await link(page, "Results").click();
  await button(page, "Ada").click();
  await page.getByRole("radio", { name: /^Times tables/ }).click();
  await expect(page.getByRole("row", { name: /^Ada/ })).toContainText("Times tables");
  await page.keyboard.press("Escape");
  const results = page.url();
  await page.locator(".group-tabs a").first().click();
  await button(page, "Lend this device").click();
  await page.getByLabel("PIN").fill("2468");
  await page.keyboard.press("Enter");
  await button(page, "Ada").click();

  const addresses = [results, "./#/", "./#/devices", `./#/join/${keys.organiserKey}`];
  const escapes = addresses.map((address) => () => page.goto(address));
  for (const leave of [() => page.goBack(), () => page.reload(), ...escapes]) {
    await leave();
    await expect(page.getByRole("main").getByRole("link")).toHaveText([/^Catch up/, "Practise"]);
  }
  await expect(button(page, "Menu")).toHaveCount(0);
  for (const name of ["Catch up a missed challenge", "Practise"]) {
    await link(page, name).click();
    await expect(page.getByText("Rules in force: Times tables")).toBeVisible();
    await page.goBack();
  }
  await button(page, /^Not .?Ada/).click();
  await button(page, "Bo").click();
  await link(page, "Play the challenge").click();
  await expect(page.getByText("Rules in force: Classic")).toBeVisible();

  await link(page, "Teacher").click();
  await page.getByLabel("PIN").fill("1111");
  await page.keyboard.press("Enter");
  await expect(page.getByText("That is not the PIN")).toBeVisible();
  await page.getByLabel("PIN").fill("2468");
  await page.keyboard.press("Enter");
  await expect(link(page, "Results")).toBeVisible();
});

test("a table's phone enters its heat, and the big screen follows with all 40 names", async ({
  page,
  context,
  server,
}) => {
  const names = Array.from({ length: 40 }, (_, index) => `Christopher ${index + 1}`);
  const { keys, member, organiser } = await groupOf(server.url, names);
  await organiser("POST api/group/evening", { people: names.map((_, index) => index + 1) });
  const screen = await context.newPage();
  await screen.setViewportSize({ width: 1920, height: 1080 });
  await screen.goto(`./#/watch/${keys.watchKey}`);
  async function expectReadable() {
    const shown = screen.getByText(/^Christopher \d+$/);
    await expect(shown).toHaveCount(40);
    const unreadable = await shown.evaluateAll(
      (all) =>
        all.filter(
          (name) =>
            Number.parseFloat(getComputedStyle(name).fontSize) < 32 ||
            name.getClientRects().length > 1 ||
            name.getBoundingClientRect().bottom > innerHeight,
        ).length,
    );
    expect(unreadable).toBe(0);
  }
  await expectReadable();

  await playHeats(member, undefined, ({ seats }) => seats.includes(1));
  await joinAs(page, keys.memberKey, names[0]);
  await button(page, "Enter scores").click();
  await enterTurns(page, 2, 2, 5, 6);
  await button(page, "Back to the heats").click();
  await expect(screen.getByText(/Table \d+: play-off/)).toBeVisible();
  await link(screen, "All time").click();
  await expectReadable();

  // A slip that crowns the last one at the table can be taken back.
  await organiser("POST api/group/evening", { people: [1, 2, 3] });
  await member("PUT api/group/evening/people/3", { left: true });
  await page.reload();
  await page.getByText("Someone is leaving").click();
  const leaver = page.getByRole("checkbox", { name: names[1] });
  await leaver.click();
  await expect(page.locator(".heat-champion")).toContainText(names[0]);
  await leaver.click();
  await expect(button(page, "Enter scores")).toBeVisible();
});

test("a television opens by a code, and follows a heat that one joins late and two leave", async ({
  page,
  context,
  server,
}) => {
  const { keys, organiser } = await groupOf(server.url, ["Ada", "Ben", "Cy", "Di"]);
  await organiser("POST api/group/evening", { people: [1, 2, 3] });
  await joinAs(page, keys.memberKey, "Di");
  await link(page, "Heats").click();
  await page.getByText("Someone has come late").click();
  await page.getByRole("checkbox", { name: "Di" }).first().click();
  await button(page, "Join the heats").click();
  await button(page, "Big screen").click();
  const screen = await context.newPage();
  await screen.goto("./tv");
  await screen.getByLabel("Code").fill(await page.getByText(/^\d{5} \d{5}$/).innerText());
  await screen.keyboard.press("Enter");
  await screen.getByText("Scan to join").waitFor();
  await screen.reload();
  await expect(screen.getByRole("img", { name: "QR code" })).toBeVisible();

  await page.keyboard.press("Escape");
  await button(page, "Enter scores").click();
  await enterTurns(page, 7);
  await expect(screen.locator(".big-final b").first()).toHaveText("7");
  await button(page, "Someone is leaving").click();
  await page.getByRole("dialog").getByRole("button", { name: "Di" }).click();
  await enterTurns(page, 2, 2);
  await button(page, "Back to the heats").click();
  await page.getByText("Final: play-off").waitFor();
  await button(page, "Enter scores").click();
  await button(page, "Someone is leaving").click();
  await page.getByRole("dialog").getByRole("listitem").getByRole("button").first().click();
  await button(page, "Change and end it").click();
  await expect(screen.getByText("wins the evening!")).toBeVisible();
});

test("the organiser merges two people, replaces a link, and moves the group by its export", async ({
  page,
  server,
  pageErrors,
}) => {
  const { keys, member, organiser } = await groupOf(server.url, ["Ada", "Ben", "Benny"]);
  for (const record of [realBoxGame({ Ada: 5, Ben: 1 }), realBoxGame({ Ada: 5, Benny: 1 })]) {
    await member("POST api/group/results", {
      id: record.players[1].name,
      playedAt: "2026-03-08T12:00:00Z",
      record,
    });
  }
  await page.goto(`./#/join/${keys.organiserKey}`);
  await link(page, "Organise").click();
  await button(page, "Benny").click();
  await page.getByLabel("Or the same person as").selectOption("Ada");
  await expect(page.getByText("have played at one table")).toBeVisible();
  await expect(button(page, "Merge")).toBeDisabled();
  await page.getByLabel("Or the same person as").selectOption("Ben");
  // A newcomer moves everyone down the list.
  await member("POST api/group/people", { names: ["Abe"] });
  await expect(page.getByRole("option", { name: "Abe" })).toBeAttached();
  await button(page, "Merge").click();
  await expect(page.getByText("Benny was merged with Ben.")).toBeVisible();
  await button(page, "Abe").click();
  await page.getByLabel("New name for Abe").fill("Abel");
  await page.keyboard.press("Enter");
  await button(page, "Abel").waitFor();
  await button(page.locator(".notice", { hasText: "Abel" }), "Undo").click();
  await button(page, "Abe").click();
  await button(page, "Erase the name").click();
  await button(page, "Erase it for good").click();
  await expect(page.getByText(/Abe/)).toHaveCount(0);
  expect((await organiser("GET api/group/export.json")).text).not.toContain("Abe");
  await expectAccessible(page);

  await page.getByText("Replace a link").click();
  await button(page, "Member link").click();
  await button(page, "Replace the link").click();
  await button(page, "Copy").waitFor();
  await page.keyboard.press("Escape");
  expect((await member("GET api/group")).status).toBe(401);

  const saving = page.waitForEvent("download");
  await button(page, "Export everything").click();
  const file = await (await saving).path();
  await button(page, "Delete the group").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete the group" }).click();
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Import a group’s export").click();
  await (await choosing).setFiles(file);
  await expect(page.getByRole("row").nth(1)).toContainText(/Ben22/);
  expect((await organiser("GET api/group")).status).toBe(401);
  expect(pageErrors.splice(0).filter((error) => !/401|409/.test(error))).toEqual([]);
});

test("a newcomer is told whose name was merged away, and can still join", async ({
  page,
  server,
}) => {
  const { keys, organiser } = await groupOf(server.url, ["Mia", "Mimi"], {
    name: "3b",
    isClass: true,
  });
  await organiser("POST api/group/people/1/merge", { into: 2 });
  await page.goto(`./#/join/${keys.memberKey}`);
  await page.getByText("My name is not here").click();
  await page.getByLabel("Your first name").fill("Mia Chen");
  await expect(button(page, "I am Mimi")).toBeVisible();
  await button(page, "Join as Mia C.").click();
  await expect(page.getByRole("heading", { name: /Mia C\./ })).toBeVisible();
});

test("a class's list is shown as first names, and a second Mia is told apart", async ({
  page,
  pageErrors,
  server,
}) => {
  const sent: string[] = [];
  page.on("request", (request) => sent.push(request.postData() ?? ""));
  const { keys, organiser } = await groupOf(server.url, [], { name: "3b", isClass: true });
  await page.goto(`./#/join/${keys.memberKey}`);
  await page.getByLabel("Your first name").fill("Mia Chen");
  // Another Mia joins while this one's request is on its way.
  const overtake = (route) =>
    organiser("POST api/group/people", { names: ["Mia"] }).then(() => route.continue());
  await page.route("**/api/group/people", overtake, { times: 1 });
  await button(page, "Join as Mia").click();
  await expect(button(page, "I am Mia")).toBeVisible();
  await button(page, "Join as Mia C.").click();
  await expect(page.getByRole("heading", { name: /Mia C\./ })).toBeVisible();

  await page.goto(`./#/join/${keys.organiserKey}`);
  await link(page, "Organise").click();
  await page.getByText("Add people").click();
  await page.getByLabel("First names, one on each line").fill("1. Okafor Chidi\n2. Brown Ivo");
  await page.getByLabel("Surname first").check();
  await expect(page.locator(".names-read li")).toHaveText(["Chidi", "Ivo"]);
  await button(page, "Add them").click();
  await button(page, "Ivo").waitFor();
  await page.getByLabel("First names, one on each line").fill("Adler, Mia");
  await expect(page.getByText("Here already: Mia.")).toBeVisible();
  await page.getByLabel("Mia A.").check();
  await expectAccessible(page);
  await button(page, "Add them").click();
  await button(page, "Mia A.").waitFor();
  expect((await organiser("GET api/group")).body.people).toHaveLength(5);
  expect(sent.join()).not.toMatch(/Okafor|Brown|Adler|Chen/);
  expect(pageErrors.splice(0).filter((error) => !error.includes("409"))).toEqual([]);
});

test("an online table and the daily box count when they are opened from the group", async ({
  page,
  server,
}) => {
  const { keys, member } = await groupOf(server.url, ["Ada", "Ben"]);
  await joinAs(page, keys.memberKey, "Ada");
  await link(page, "Play a game").click();
  await button(page, "Play online").click();
  await button(page, "Open the table").click();
  const friend = await joinTable(server.url, await page.locator(".table-code").innerText());
  await friend.must({ type: "sit", name: "ben" });
  await expect(playerRow(page, "ben")).toBeVisible();
  await button(page, "Start the match").click();
  await contribute(friend);
  await Promise.all([playOn(friend), tapOn([page], friend)]);
  await friend.close();
  await expect.poll(async () => Object.keys(await winsIn(member)).sort()).toEqual(["Ada", "Ben"]);

  const daily = JSON.parse(readFileSync("fixtures/formats/daily-v1.json", "utf8"));
  delete daily.data.tries["2026-03-08"];
  daily.data.picked = [];
  await page.clock.setFixedTime(new Date(2026, 2, 7, 12));
  await page.evaluate(
    (text) => localStorage.setItem("shut-the-box.daily", text),
    JSON.stringify(daily),
  );
  await page.goto("./");
  await page.goto("./#/group");
  await link(page, "Play a game").click();
  await link(page, "Daily box").click();
  await expect(page.getByText("Counts for The Office")).toBeVisible();
  await expect.poll(async () => (await winsIn(member)).Ada).toMatch(/\/2$/);
});

test("a group's table offers this device's name in that group, and counts with no member there", async ({
  page,
  server,
}) => {
  const { keys, member } = await groupOf(server.url, ["Ada", "Cy"]);
  const players = await seatPlayers([server.url, server.url], { groupKey: keys.memberKey });
  await joinAs(page, keys.memberKey, "Cy");
  await joinAs(page, (await groupOf(server.url, ["Dad"])).keys.memberKey, "Dad");
  await link(page, "Play a game").click();
  await button(page, "Play online").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Dad");
  await page.goto(`./#/table/${players[0].table.code}`);
  await expect(page.getByText(/Its matches count for .?The Office/)).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveValue("Cy");
  await page.goto("./");
  await startMatch(players);
  await Promise.all(players.map((player) => playOn(player)));
  await Promise.all(players.map((player) => player.close()));
  await expect
    .poll(async () => Object.keys(await winsIn(member)).sort())
    .toEqual(["Ada", "Player 2"]);
});

test.describe("in German", () => {
  test.use({ locale: "de" });

  test("Rename offers a default name as it is shown", async ({ page, server }) => {
    const { keys } = await groupOf(server.url, ["Player 1"]);
    await page.goto(`./#/join/${keys.organiserKey}`);
    await page.locator(".group-tabs a").last().click();
    await button(page, "Spieler 1").click();
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue("Spieler 1");
  });
});
