import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openGame,
  playRoll,
  test,
  tile,
} from "../../support/browser.js";

const NAMES = ["<img src=x>", "مريم عبد الرحمن", "👩‍👩‍👧".repeat(24), "W".repeat(24), "山田太郎"];

test("the first screen comes compressed, and needs nothing from a third party", async ({
  page,
  server,
}) => {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(button(page, "Roll")).toBeVisible();
  expect(responses.length).toBeGreaterThan(3);
  for (const response of responses) {
    expect(response.url()).toContain(server.url);
    if (/\.(js|css)$/.test(response.url()))
      expect(response.headers()["content-encoding"]).toMatch(/br|gzip/);
  }
});

test("at 390 px every tile is at least 36 × 44 px, on every box", async ({ page }) => {
  for (const tiles of [6, 9, 10, 11, 12]) {
    await openGame(page, { rules: { tiles } });
    const sizes = await page
      .locator(".tile")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect()));
    expect(sizes).toHaveLength(tiles);
    expect(sizes.filter(({ width, height }) => width < 36 || height < 44)).toEqual([]);
  }
});

test("the box, the main button and whose turn it is fit one screen of any shape", async ({
  page,
}) => {
  const rules = { tiles: 12, scoring: "digits", format: "rounds" };
  const players = Array.from({ length: 40 }, (_, seat) => NAMES[seat % NAMES.length]);
  await openGame(page, { rules, players, actions: [{ open: [1, 10, 11, 12] }, { open: [9] }] });
  await playRoll(page, [3, 5], [8]);
  await expect(page.locator("main img")).toHaveCount(0);
  for (const [width, height] of [
    [320, 568],
    [390, 664],
    [667, 375],
    [844, 390],
    [768, 1024],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    await expectNoSidewaysScroll(page);
    for (const part of [page.locator("h1"), page.locator(".box"), button(page, "Roll")]) {
      await expect(part, `${width} × ${height}`).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("the box and the main button keep their places through a turn, hint open or not", async ({
  page,
}) => {
  const places = () =>
    page
      .locator(".box, .tile, .main-action")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 390],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await openGame(page, { players: ["Ada", "W".repeat(24), "Cy"], actions: [{ open: [5] }] });
    await page.evaluate(() => document.fonts.ready);
    const before = await places();
    await playRoll(page, [1, 1]);
    await button(page, "Hint").click();
    await expect(page.locator(".marked")).toBeVisible();
    expect(await places(), `a hint at ${width} px`).toEqual(before);
    await tile(page, 2).click();
    await playRoll(page, [1, 1]);
    await expect(page.locator("h1")).toHaveText("Cy’s turn");
    expect(await places(), `the next player at ${width} px`).toEqual(before);
  }
});

test("the main button names the next player, but leaves a long name to the banner", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [name, label] of [
    ["Maximilian", "Roll for Maximilian"],
    ["Wolfeschlegelsteinhausen", "Roll"],
    ["アレクサンドリーナ", "Roll"],
  ]) {
    await openGame(page, { players: ["Ada", name], actions: [{ open: [5] }] });
    await expect(page.locator("h1")).toContainText(name);
    await expect(page.locator(".main-action button")).toHaveText(label);
  }
});

test("a shut tile lies flat below its rod, nearly as large as it stood", async ({ page }) => {
  await openGame(page, { actions: [{ roll: [2, 3] }, { shut: [5] }] });
  const standing = await tile(page, 4).locator(".leaf").boundingBox();
  const flat = await tile(page, 5).locator(".leaf").boundingBox();
  expect(flat.y).toBeGreaterThanOrEqual(standing.y + standing.height);
  expect(flat.width / standing.width).toBeCloseTo(1, 1);
  expect(flat.height / standing.height).toBeGreaterThan(0.9);
});

test("the longest names and scores keep every state of a match within 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const full = { open: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] };
  for (const turns of [3, 5]) {
    await openGame(page, {
      rules: { tiles: 12, scoring: "digits" },
      players: NAMES,
      actions: Array(turns).fill(full),
    });
    await expectNoSidewaysScroll(page);
  }
  await expect(page.locator("h1")).toContainText("share the win");
});

for (const [colorScheme, width] of [
  ["light", 320],
  ["dark", 1280],
] as const) {
  test(`no axe finding in the ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await openGame(page, { rules: { format: "elimination" }, players: ["Ada", "Ben", "Cy"] });
    await playRoll(page, [3, 5], [1]);
    await expectAccessible(page);
    await button(page, "Menu").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("link", { name: /How to play/ }).click();
    await expect(page.getByText("Batten Down the Hatches")).toBeVisible();
    await expectAccessible(page);
  });
}

test("with reduced motion nothing moves", async ({ page }) => {
  await page.goto("./");
  await playRoll(page, [3, 5]);
  const dice = await page.locator(".dice").innerHTML();
  await tile(page, 8).click();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await page.locator(".dice").innerHTML()).toBe(dice);
});

test("a right-to-left name is fenced in, so that it cannot turn the sentence round", async ({
  page,
}) => {
  await openGame(page, { players: ["\u202eAda", "שרה"], actions: [{ open: [5] }, { open: [5] }] });
  await expect(page.locator("h1")).toHaveText(
    "\u2068\u202eAda\u2069 and \u2068שרה\u2069 share the win",
  );
});
