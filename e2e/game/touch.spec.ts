import {
  button,
  expect,
  loadDice,
  openGame,
  playRoll,
  savedRecord,
  statusLine,
  tapAt,
  test,
  tile,
  touch,
} from "../support/browser.js";

test.use({ hasTouch: true, isMobile: true });

/** Counts the clicks that reach the page. */
function watchClicks(page) {
  return page.evaluate(() => {
    window.clicks = [];
    addEventListener("click", (event) => clicks.push(event.isTrusted ? "browser" : "script"), true);
  });
}

test("each tap counts once, as the finger lifts, with no click", async ({ page }) => {
  await openGame(page);
  await watchClicks(page);
  await loadDice(page, [3, 5]);
  for (const target of [button(page, "Roll"), tile(page, 2), tile(page, 6)]) {
    await touch(page, target, tapAt(0));
  }
  await expect(statusLine(page)).toContainText("You shut 2 and 6.");
  expect(await page.evaluate("clicks")).toEqual([]);
});

test("a finger's double tap on Roll keeps a dead roll on show, and a later tap rolls", async ({
  page,
}) => {
  await openGame(page, { players: ["Ada", "Ben"], actions: [{ roll: [1, 1] }, { shut: [2] }] });
  await loadDice(page, [1, 1, 3, 4]);
  await touch(page, button(page, "Roll"), [...tapAt(0), ...tapAt(120)]);
  await expect(statusLine(page)).toContainText("No open tiles make 2");
  expect((await savedRecord(page)).actions).toHaveLength(3);
  await touch(page, button(page, /^Roll for/), tapAt(1000));
  await expect(statusLine(page)).toContainText("rolled 7");
});

const NOT_TAPS = {
  "a scroll": [
    ["Start", [[0, 0]], 0],
    ["Move", [[0, -60]], 50],
    ["Move", [[0, -120]], 100],
    ["End", [], 150],
  ],
  "a drag that comes back": [
    ["Start", [[0, 0]], 0],
    ["Move", [[80, 0]], 50],
    ["Move", [[0, 0]], 100],
    ["End", [], 150],
  ],
  "a touch of two fingers": [
    [
      "Start",
      [
        [0, 0],
        [80, 0],
      ],
      0,
    ],
    ["End", [], 50],
  ],
};

for (const [name, steps] of Object.entries(NOT_TAPS)) {
  test(`${name} on a tile picks nothing`, async ({ page }) => {
    await openGame(page);
    await playRoll(page, [3, 5]);
    await watchClicks(page);
    await touch(page, tile(page, 2), steps);
    await tile(page, 8).dispatchEvent("click");
    await expect(statusLine(page)).toContainText("You shut 8.");
    expect(await page.evaluate("clicks")).toHaveLength(1);
  });
}

test("a slow press is left to the browser", async ({ page }) => {
  await openGame(page);
  await watchClicks(page);
  await touch(page, button(page, "Roll"), tapAt(0, 550));
  await expect(statusLine(page)).toContainText("You rolled");
  expect(await page.evaluate("clicks")).toEqual(["browser"]);
});

test("quick taps on neighbouring tiles all count, and a double tap on one counts once", async ({
  page,
}) => {
  await openGame(page, { actions: [{ roll: [4, 6] }] });
  const [one, two] = [await tile(page, 1).boundingBox(), await tile(page, 2).boundingBox()];
  const on = (number: number, ms: number) => tapAt(ms, 20, (number - 1) * (two.x - one.x));
  const taps = [1, 2, 2, 3, 4, 4].flatMap((number, index) => on(number, index * 50));
  await touch(page, tile(page, 1), taps);
  await expect(statusLine(page)).toContainText("You shut 1, 2, 3 and 4.");
});
