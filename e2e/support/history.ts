import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { chooseDice, chooseMove } from "../../src/bots/choose.js";
import { seededRandom } from "../../src/bots/seeded-random.js";
import { newRecord } from "../../src/record/record.js";
import { rollDice } from "../../src/rules/box/dice.js";
import { applyAction, startGame } from "../../src/rules/game.js";
import { changedRules, PRESETS } from "../../src/rules/presets.js";
import { unwrap } from "../../src/text/problems.js";

const TABLES = [
  { rules: PRESETS.classic, players: [{ name: "You" }] },
  { rules: PRESETS.classic, players: [{ name: "You" }, { name: "Greedy", bot: "greedy" }] },
  { rules: PRESETS.classic, players: [{ name: "Ada" }, { name: "You" }, { name: "ليلى" }] },
  { rules: PRESETS["full-house"], players: [{ name: "You" }] },
  { rules: PRESETS.pub, players: [{ name: "Ada" }, { name: "美咲" }] },
];

/** Only the rules that differ, since an earlier release that is measured beside this one lacks some. */
export function sparse(rules) {
  return Object.fromEntries(changedRules(rules).map((rule) => [rule, rules[rule]]));
}

/** An exported history of made-up games, an hour apart, whose players improve as they go. */
export function sampleArchive(count: number) {
  const random = seededRandom("history");
  const games = Array.from({ length: count }, (_, index) => {
    const { rules, players } = TABLES[index % TABLES.length];
    const actions = [];
    for (let game = startGame(rules, players.length); !game.outcome; ) {
      const level = random() / 2 ** 32 > index / count ? "random" : "greedy";
      const action = game.roll
        ? { shut: chooseMove(level, game, random) }
        : { roll: rollDice(chooseDice(level, game, random), random) };
      actions.push(action);
      game = unwrap(applyAction(game, action));
    }
    const finishedAt = new Date(Date.UTC(2026, 0) - (count - index) * 3_600_000).toISOString();
    const record = { ...newRecord(rules, players), rules: sparse(rules), actions };
    return { id: `game-${index}`, finishedAt, record };
  });
  return { format: "shut-the-box-history", version: 1, games };
}

/** Chooses a file with the history screen's Import button: a path, bytes, or a value as JSON. */
export async function importFile(page: Page, file: unknown) {
  const buffer = Buffer.isBuffer(file) ? file : Buffer.from(JSON.stringify(file));
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import", exact: true }).click();
  const chooser = await choosing;
  await chooser.setFiles(
    typeof file === "string"
      ? file
      : { name: "history.json", mimeType: "application/json", buffer },
  );
}

export async function pasteCells(page: Page, cells: string) {
  await page.getByRole("button", { name: "Paste cells" }).click();
  await page.locator("dialog textarea").evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, cells);
}

export async function downloadedText(page: Page, buttonName: string) {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: buttonName, exact: true }).click();
  return readFileSync(await (await downloading).path(), "utf8");
}

/** The entries of History's log, as the page has stored them. */
export function storedLog(page: Page) {
  return page.evaluate<object[]>(`new Promise((resolve) => {
    const opening = indexedDB.open("shut-the-box");
    // Opening it before the page does would make an empty database.
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = (event) => (event.preventDefault(), resolve([]));
    opening.onsuccess = ({ target: { result: database } }) => {
      const reading = database.transaction("changes").objectStore("changes").getAll();
      reading.onsuccess = () => resolve(reading.result);
      database.close();
    };
  })`);
}

/** Waits until the games that have finished are in History. */
export async function untilKept(page: Page) {
  const isKept = `localStorage.getItem("shut-the-box.unsaved")?.endsWith('"data":[]}')`;
  await expect.poll(() => page.evaluate(isKept)).toBe(true);
}
