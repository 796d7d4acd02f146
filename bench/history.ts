// Opens the history screen in Chromium over histories of two sizes, and imports spreadsheets. It needs a build.
// With COMPARE_WITH=FOLDER, the built clone in that folder is measured in the same run.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContext, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.js";
import { downloadedText, importFile, sampleArchive } from "../e2e/support/history.js";
import { startServer } from "../e2e/support/server.js";
import { seededRandom } from "../src/bots/seeded-random.js";
import { scratchFolder } from "../test-support/command.js";
import { commandIn } from "./other-build.js";

type Build = { name: string; url: string };

const SIZES = (process.env.GAMES ?? "10000,100000").split(",").filter(Boolean).map(Number);
const LEAGUES = (process.env.LEAGUES ?? "20000,50000").split(",").map(Number);
const OPENINGS = 7;
/** Until then, the site is being copied for use offline. */
const IS_INSTALLED = "(await navigator.serviceWorker.ready).active";

/** Milliseconds from following the link until the figures and the games have been painted. */
const TIME_OPENING = `new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".history-game")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document.body, { childList: true, subtree: true });
  location.hash = "#/history";
})`;

/** The seconds that a job takes by the clock, and on the CPU in all of the browser's processes. */
async function timed(page: Page, name: string, job: () => Promise<unknown>): Promise<object> {
  const browser = await page.context().browser()?.newBrowserCDPSession();
  async function cpuSeconds(): Promise<number> {
    const processes = (await browser?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
    return processes.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }
  const [used, start] = [await cpuSeconds(), performance.now()];
  await job();
  const [clock, cpu] = [(performance.now() - start) / 1000, (await cpuSeconds()) - used];
  return { [`${name} s`]: Number(clock.toFixed(1)), [`${name} CPU s`]: Number(cpu.toFixed(1)) };
}

/** Waits for an expression to hold in the page. A locator would look less and less often. */
function until(page: Page, condition: string): Promise<unknown> {
  return page.evaluate(`(async () => {
    while (!(${condition})) await new Promise((go) => setTimeout(go, 50));
  })()`);
}

/** Opens the screen in a fresh page, so that loading its code and opening the database both count. */
async function open(page: Page, url: string): Promise<Record<"ms" | "cpuMs" | "heapMb", number>> {
  await page.goto(`${url}healthz`);
  await page.goto(url, { waitUntil: "networkidle" });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const ms = await page.evaluate<number>(TIME_OPENING);
  const { metrics } = await session.send("Performance.getMetrics");
  const cpuSeconds = metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return { ms, cpuMs: cpuSeconds * 1000, heapMb: usedSize / 1e6 };
}

/** Imports, judges and exports the file in a new profile, and gives the seconds that each took. */
async function fill(page: Page, url: string, file: string): Promise<object> {
  page.setDefaultTimeout(1_200_000);
  await page.goto(`${url}#/history`);
  await until(page, IS_INSTALLED);
  const said = (word: string): Promise<unknown> =>
    until(page, `document.body.textContent.includes("${word}")`);
  const work = {
    ...(await timed(page, "import", () => importFile(page, file).then(() => said("Added")))),
    ...(await timed(page, "judge", () => said("Lately"))),
    ...(await timed(page, "export", () => downloadedText(page, "Export"))),
  };
  await page.goto(`${url}healthz`);
  return work;
}

async function measure(sites: readonly Build[], size: number, folder: string): Promise<object[]> {
  const file = join(folder, "history.json");
  writeFileSync(file, JSON.stringify(sampleArchive(size)));
  const contexts: BrowserContext[] = [];
  try {
    const subjects = [];
    for (const [index, { name, url }] of sites.entries()) {
      // A profile on disk, as a player has: a private one keeps IndexedDB in memory.
      const profile = join(folder, `${size}-${index}`);
      contexts.push(await chromium.launchPersistentContext(profile, launchOptions));
      const page = await contexts[index].newPage();
      const openings: Awaited<ReturnType<typeof open>>[] = [];
      subjects.push({ name, url, page, openings, work: await fill(page, url, file) });
    }
    // The builds take turns, so that a busy moment of the machine slows them alike.
    for (let turn = 0; turn < OPENINGS; turn++) {
      for (const { page, url, openings } of subjects) openings.push(await open(page, url));
    }
    return subjects.map(({ name, openings, work }) => {
      const median = (figure: "ms" | "cpuMs" | "heapMb"): number =>
        openings.map((opening) => opening[figure]).sort((a, b) => a - b)[(OPENINGS - 1) / 2];
      return {
        build: name,
        games: size,
        "open ms": Math.round(median("ms")),
        "page CPU ms": Math.round(median("cpuMs")),
        "heap MB": Number(median("heapMb").toFixed(1)),
        ...work,
      };
    });
  } finally {
    for (const context of contexts) await context.close();
  }
}

/** A league of twelve, with a row for each score, and four at each game. */
function leagueCsv(games: number): string {
  const random = seededRandom("league");
  const rows = Array.from({ length: games * 4 }, (_, row) => {
    const game = Math.floor(row / 4);
    const day = new Date(Date.UTC(2020, 0, 1 + game / 30)).toISOString().slice(0, 10);
    return `${day},${game + 1},Player ${"ABCDEFGHIJKL"[(game + row) % 12]},${random() % 40}`;
  });
  return ["Date,Game,Player,Score", ...rows].join("\n");
}

const WATCH_PAUSES = `globalThis.longest = 0;
new PerformanceObserver((tasks) => {
  longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask" })`;

async function importLeague(url: string, games: number, folder: string): Promise<object> {
  const file = join(folder, "league.csv");
  writeFileSync(file, leagueCsv(games));
  const context = await chromium.launchPersistentContext(join(folder, `${games}`), launchOptions);
  try {
    const page = await context.newPage();
    await page.goto(`${url}#/history`, { waitUntil: "networkidle" });
    await until(page, IS_INSTALLED);
    await page.evaluate(WATCH_PAUSES);
    const shown = (selector: string): Promise<unknown> =>
      until(page, `document.querySelector("${selector}")`);
    const preview = (): Promise<unknown> => importFile(page, file).then(() => shown("dialog form"));
    const store = (): Promise<unknown> =>
      page.click("dialog .primary").then(() => shown(".notice"));
    return {
      games,
      ...(await timed(page, "preview", preview)),
      elements: await page.locator("dialog *").count(),
      ...(await timed(page, "store", store)),
      ...(await timed(page, "show", () => shown(".history-game"))),
      "longest pause ms": await page.evaluate("longest"),
    };
  } finally {
    await context.close();
  }
}

export async function run(): Promise<void> {
  const other = process.env.COMPARE_WITH;
  const builds = [{ name: "this", ...(await startServer()) }];
  if (other) builds.push({ name: other, ...(await startServer({ command: commandIn(other) })) });
  const folder = scratchFolder();
  try {
    const rows = [];
    for (const size of SIZES) rows.push(...(await measure(builds, size, folder)));
    console.table(rows);
    const leagues = [];
    for (const games of LEAGUES) leagues.push(await importLeague(builds[0].url, games, folder));
    console.table(leagues);
  } finally {
    for (const build of builds) await build.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
