import { seededRandom } from "../../../src/bots/seeded-random.js";
import {
  button,
  expect,
  loadDice,
  openGame,
  pressAnew,
  statusLine,
  test,
  tile,
} from "../../support/browser.js";

const BOT = { name: "Greedy bot", bot: "greedy" };

test("focus goes to Skip at the first computer turn, and on to Roll when Skip goes away", async ({
  page,
}) => {
  const actions = [{ roll: [1, 1] }, { shut: [2] }];
  await openGame(page, { rules: { format: "rounds" }, players: ["You", BOT], actions });
  await loadDice(page, [1, 1, 1, 1, 1, 1]);
  await button(page, "Roll").press("Enter");
  await expect(button(page, "Skip to the end")).toBeFocused();
  await pressAnew(page, "Enter");
  await expect(button(page, "Roll")).toBeFocused();
});

test("focus follows R on a low box, a number key over a hint, and Space after number keys", async ({
  page,
}) => {
  await openGame(page, { rules: { tiles: 6 } });
  await loadDice(page, [1, 2, 4, 5]);
  await button(page, "Roll one die").focus();
  await page.keyboard.press("r");
  await expect(tile(page, 1)).toBeFocused();
  await page.keyboard.press("h");
  await button(page, "Figures").press("3");
  await expect(button(page, "Roll one die")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(statusLine(page)).toContainText("You rolled 4.");
});

test("focus goes to the dice after Clear in Own dice", async ({ page }) => {
  await openGame(page, { mode: "own-dice" });
  await button(page, "Rolled a 4").click();
  await button(page, "Clear").press("Enter");
  await expect(button(page, "Rolled a 1")).toBeFocused();
});

test("shortcuts work on French and Arabic keyboards, and struck twice take nothing back", async ({
  page,
}) => {
  await openGame(page, { rules: { tiles: 12 } });
  await loadDice(page, [2, 4]);
  const devtools = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  const strike = (key: string, code: string) =>
    devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, timestamp });
  await strike("ق", "KeyR");
  await expect(statusLine(page)).toContainText("You rolled 6.");
  await strike("-", "Digit6");
  await strike("-", "Digit6");
  await expect(statusLine(page)).toContainText("You shut 6.");
  await strike("ع", "KeyU");
  await expect(tile(page, 6)).toHaveAccessibleName("Tile 6, open");
});

const TABLES = {
  "against the computer": {
    rules: { tiles: 6, format: "rounds", rounds: 2, shutWins: false },
    players: ["You", BOT],
  },
  "with own dice": {
    mode: "own-dice",
    rules: { tiles: 6, shutWins: false },
    players: ["Ada", "Ben"],
  },
  "on a real box": {
    mode: "real-box",
    rules: { tiles: 6, shutWins: false },
    players: ["Ada", "Ben"],
  },
};
const KEYS = [
  ..."123456rohu",
  "ArrowLeft",
  "ArrowRight",
  "Tab",
  "Tab",
  "Shift+Tab",
  "Space",
  "Space",
  "Enter",
  "Enter",
  "Enter",
];

/** Tab may wander off the box, to links and buttons that would leave the match. */
const WAYS_BACK = { dialog: "Escape", header: "Tab", ".beside": "Shift+Tab" };

for (const [name, table] of Object.entries(TABLES)) {
  test(`random keys play a whole match ${name}, and focus is never on the body`, async ({
    page,
  }) => {
    const random = seededRandom(name);
    await openGame(page, table);
    await loadDice(
      page,
      Array.from({ length: 200 }, () => 1 + (random() % 6)),
    );
    await page.locator(".main-action button").first().focus();
    // A computer may end the match between a look and the next key, which must not press Rematch.
    await page.evaluate(() => {
      const stopAtEnd = (event: Event) => {
        if (!document.querySelector(".banner.result")) return;
        event.preventDefault();
        event.stopImmediatePropagation();
      };
      addEventListener("keydown", stopAtEnd, true);
    });
    const pressed = [];
    for (;;) {
      const { area, isOver } = await page.evaluate(() => ({
        area: ["dialog", ".play", ".beside", "header"].find((each) =>
          document.activeElement.closest(each),
        ),
        isOver: document.querySelector(".banner.result") !== null,
      }));
      expect(area, `after ${pressed}`).toBeDefined();
      if (isOver) break;
      const key = WAYS_BACK[area] ?? KEYS[random() % KEYS.length];
      pressed.push(key);
      await pressAnew(page, key);
    }
  });
}
