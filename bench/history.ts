// Opens the history screen in Chromium over histories of two sizes. It needs a build.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.js";
import { downloadedText, importFile, sampleArchive } from "../e2e/support/history.js";
import { startServer } from "../e2e/support/server.js";
import { scratchFolder } from "../test-support/command.js";

const SIZES = [10_000, 100_000];
const OPENINGS = 7;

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

async function seconds(job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  return Number(((performance.now() - start) / 1000).toFixed(1));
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

async function measure(url: string, size: number, folder: string): Promise<object> {
  const file = join(folder, "history.json");
  writeFileSync(file, JSON.stringify(sampleArchive(size)));
  // A profile on disk, as a player has: a private one keeps IndexedDB in memory.
  const context = await chromium.launchPersistentContext(join(folder, `${size}`), launchOptions);
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(1_200_000);
    await page.goto(`${url}#/history`);
    const importing = await seconds(async () => {
      await importFile(page, file);
      await page.getByText(/^Added/).waitFor();
    });
    const judging = await seconds(() =>
      page
        .getByText(/^Lately/)
        .first()
        .waitFor(),
    );
    const exporting = await seconds(() => downloadedText(page, "Export"));

    const openings: Awaited<ReturnType<typeof open>>[] = [];
    while (openings.length < OPENINGS) openings.push(await open(page, url));
    const median = (figure: "ms" | "cpuMs" | "heapMb"): number =>
      openings.map((opening) => opening[figure]).sort((a, b) => a - b)[(OPENINGS - 1) / 2];
    return {
      games: size,
      "open ms": Math.round(median("ms")),
      "page CPU ms": Math.round(median("cpuMs")),
      "heap MB": Number(median("heapMb").toFixed(1)),
      "import s": importing,
      "judge s": judging,
      "export s": exporting,
    };
  } finally {
    await context.close();
  }
}

export async function run(): Promise<void> {
  const server = await startServer();
  const folder = scratchFolder();
  try {
    const rows = [];
    for (const size of SIZES) rows.push(await measure(server.url, size, folder));
    console.table(rows);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
