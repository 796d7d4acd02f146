import { readFileSync } from "node:fs";
import { sampleArchive } from "../../../support/history.js";
import { NAMES, type Scene, type Stage } from "../stage.js";

const DAILY = JSON.parse(readFileSync("fixtures/formats/daily-v1.json", "utf8")).data;

async function importText(stage: Stage, text: string) {
  const choosing = stage.page.waitForEvent("filechooser");
  await stage.press("history.backup.importButton");
  const buffer = Buffer.from(text);
  await (await choosing).setFiles({ name: "history.json", mimeType: "application/json", buffer });
}

export const SCENES: Record<string, Scene> = {
  async history(stage) {
    await stage.visit("history");
    await stage.see("history.empty.title");
    await stage.look("empty");
    await importText(stage, "[]");
    await stage.see("problem.inFile");
    await stage.look("refused");
    await stage.press("app.dismiss");

    const archive = sampleArchive(15);
    archive.games[10].record.daily = "2025-12-31";
    const [first] = archive.games;
    archive.games.push({ ...first, record: { ...first.record, actions: [] } });
    await importText(stage, JSON.stringify(archive).replaceAll('"Greedy"', '"Greedy bot"'));
    await stage.see("history.trend.lately");
    await stage.see("history.level.lesson");
    await stage.press("history.trend.figures");
    await stage.look("games");
    await stage.control("history.backup.deleteAllButton").scrollIntoViewIfNeeded();
    await stage.look("backup");
    await stage.press("history.backup.deleteAllButton");
    await stage.look("delete-all");
    await stage.press("history.deleteAll.deleteButton", stage.page.getByRole("dialog"));
    await stage.see("history.deleted");
    await stage.look("deleted");
  },

  async "keep-history"(stage) {
    await stage.visit("history");
    await importText(stage, JSON.stringify(sampleArchive(2)));
    await stage.press("app.dismiss");
    await stage.game({ actions: [{ roll: [1, 2] }, { shut: [1, 2] }] });
    await stage.dice(1, 1);
    await stage.page.locator("main .primary").first().click();
    await stage.see("history.keep.offer");
    await stage.look("offer");
  },

  async spreadsheet(stage) {
    const { page } = stage;
    const league = (names: string[], score: number): string =>
      [
        `Date,${names}`,
        ...Array.from({ length: 8 }, (_, day) => `${day + 1}/3/2026,${day},${score},9`),
      ].join("\n");
    await stage.visit("history");
    await stage.press("import.sheet.pasteButton");
    await page.locator("dialog textarea").fill(league(NAMES.slice(0, 3), 99));
    await stage.look("paste");
    await stage.press("history.backup.importButton", page.getByRole("dialog"));
    await page.locator("dialog [role=alert]").waitFor();
    await stage.look("dates");
    await page.locator("dialog .stack.tight .button").first().click();
    await stage.control("group.rules.changeButton").waitFor();
    await stage.look("bad-row");
    await page.keyboard.press("Escape");
    for (const from of [0, 2]) {
      await importText(stage, league(NAMES.slice(from, from + 3), 4).replaceAll("/", "."));
      await stage.see("import.who.title");
      await stage.look(`preview-${from}`);
      await page.locator("dialog .primary").click();
      await stage.press("app.dismiss");
    }
    await stage.control("import.undoButton").scrollIntoViewIfNeeded();
    await stage.look("imported");
  },

  async daily(stage) {
    await stage.page.clock.setFixedTime(new Date(2026, 2, 8, 12));
    await stage.visit("daily", { daily: DAILY });
    await stage.look("under-way");
    const { "2026-03-08": _, ...tries } = DAILY.tries;
    await stage.page.clock.setFixedTime(new Date(2026, 2, 7, 12));
    await stage.visit("daily", { daily: { tries, picked: [], unkept: [] } });
    await stage.look("finished");
    await stage.press("daily.share.button");
    await stage.look("share");
  },
};
