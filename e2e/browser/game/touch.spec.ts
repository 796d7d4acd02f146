import {
  button,
  expect,
  loadDice,
  openGame,
  savedRecord,
  statusLine,
  tapAt,
  test,
  tile,
  touch,
} from "../../support/browser.js";

test.use({ hasTouch: true, isMobile: true });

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

test("quick taps on neighbouring tiles all count, and a double tap does not lift what it shut", async ({
  page,
}) => {
  await openGame(page, { actions: [{ roll: [4, 6] }] });
  const [one, two] = [await tile(page, 1).boundingBox(), await tile(page, 2).boundingBox()];
  const on = (number: number, ms: number) => tapAt(ms, 20, (number - 1) * (two.x - one.x));
  const taps = [1, 2, 3, 4, 4].flatMap((number, index) => on(number, index * 50));
  await touch(page, tile(page, 1), taps);
  await expect(statusLine(page)).toContainText("You shut 1, 2, 3 and 4.");
});
