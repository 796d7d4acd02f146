import { expect, openGame, playRoll, statusLine, test } from "../../support/browser.js";

/** As Chrome does, swaps each text that appears for <font> elements. Its language adds a ~. */
function translate() {
  function swap() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, svg")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(`${text.data}~`);
      text.before(font);
      text.remove();
    }
  }
  swap();
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => setTimeout(swap)).observe(document.body, changes);
}

test("a translated game reads as the same game does untranslated", async ({ page }) => {
  async function play(begin: () => unknown) {
    await openGame(page, { players: ["Ada", "Ben"], rules: { format: "rounds", rounds: 2 } });
    await begin();
    await playRoll(page, [1, 1], [2]);
    await playRoll(page, [1, 1]);
    await playRoll(page, [3, 5], [1]);
    await expect(page.locator("main")).toContainText(/7 more to go/);
  }
  const words = async () => (await page.locator("main").textContent()).replaceAll("~", "");
  await play(() => {});
  const plain = await words();
  await play(() => page.evaluate(translate));
  await expect.poll(words).toBe(plain);
  await expect(statusLine(page)).toContainText(/7 more to go.*~/s);

  // "Show original" leaves no word doubled.
  await page.evaluate(() => {
    for (const font of document.querySelectorAll(".status > p > font"))
      font.replaceWith(font.textContent);
  });
  await expect.poll(words).toBe(plain);
});

test("a real box's sheet keeps the screen awake, also on coming back", async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => locks.delete(lock) };
      locks.add(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => locks.size);
  await openGame(page, { players: ["Ada", "Ben"], mode: "real-box" });
  await expect.poll(held).toBe(1);
  await page.evaluate(() => {
    locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(held).toBe(1);
  await page.goto("./#/help");
  await expect.poll(held).toBe(0);
});
