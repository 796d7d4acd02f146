// Tap to paint, as the browser itself reports it (Event Timing), on a phone-sized touch screen.
import { type Browser, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.js";
import { HANDS, playOn, startMatch } from "../e2e/support/play.js";
import { startServer } from "../e2e/support/server.js";
import { printRow, printTitles } from "./markdown.js";

const TAPS = 100;
/** Long enough for the dice to settle, as a player waits to read them. */
const PAUSE_MS = 600;

/** The browser rounds durations to 8 ms, and reports none under this. */
const SHORTEST_REPORTED_MS = 16;

const WATCH_TAPS = `
  window.taps = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) taps.set(id, Math.max(duration, taps.get(id) ?? 0));
    }
  }).observe({ type: "event", durationThreshold: ${SHORTEST_REPORTED_MS} });`;

const ONE_BUTTON = `<meta name="viewport" content="width=device-width">
  <button style="width: 200px; height: 100px" onclick="this.textContent++">0</button>`;

type Tap = (page: Page, point: { x: number; y: number }) => Promise<void>;

interface Subject {
  open(page: Page): Promise<void>;
  play(page: Page, tap: Tap): Promise<void>;
}

const SUBJECTS: Record<string, Subject> = {
  "A `pub` match of six": {
    open: (page) => startMatch(page, "Pub", ["Ada", "Ben", "Cy", "Di", "Ed", "Flo"]),
    play: (page, tap) => playOn(page, tap, TAPS),
  },
  "Baseline: a page of one button": {
    open: (page) => page.setContent(ONE_BUTTON),
    async play(page, tap) {
      for (let count = 0; count < TAPS; count++) await tap(page, { x: 50, y: 50 });
    },
  },
};

async function timesOf(browser: Browser, site: string, subject: Subject, slowdown: number) {
  const page = await browser.newPage({
    baseURL: site,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
  });
  await subject.open(page);
  await page.waitForTimeout(PAUSE_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.evaluate(WATCH_TAPS);
  let tapped = 0;
  await subject.play(page, async (_, point) => {
    await HANDS.touch(page, point);
    tapped++;
    await page.waitForTimeout(PAUSE_MS);
  });
  const reported: number[] = await page.evaluate("[...taps.values()]");
  await page.close();
  const unreported = Array(tapped - reported.length).fill(SHORTEST_REPORTED_MS);
  return [...unreported, ...reported].sort((a, b) => a - b);
}

export async function run(): Promise<void> {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions);
  console.log(`Tap to paint in Chromium ${browser.version()}\n`);
  printTitles("Page", "CPU slowed", "Median", "p95");
  for (const [title, subject] of Object.entries(SUBJECTS)) {
    for (const slowdown of [1, 4]) {
      const times = await timesOf(browser, server.url, subject, slowdown);
      const at = (share: number): string => `${times[Math.ceil(share * times.length) - 1]} ms`;
      printRow(title, `${slowdown}×`, at(0.5), at(0.95));
    }
  }
  await browser.close();
  await server.stop();
}
