// Tap to paint, as the browser itself reports it (Event Timing), on a phone-sized touch screen.
// With COMPARE_WITH=FOLDER, the built clone in that folder is measured in the same run.
import { type Browser, chromium, type Page } from "@playwright/test";
import { openGame } from "../e2e/support/browser.js";
import { launchOptions } from "../e2e/support/chromium.js";
import { sparse } from "../e2e/support/history.js";
import { HANDS, playOn } from "../e2e/support/play.js";
import { startServer } from "../e2e/support/server.js";
import { PRESETS } from "../src/rules/presets.js";
import { printRow, printTitles } from "./markdown.js";
import { commandIn } from "./other-build.js";

const TAPS = 100;
/** The pages take turns of so many taps, so that a busy moment of the machine slows them alike. */
const TAPS_A_TURN = 5;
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
  title: string;
  site?: string;
  open(page: Page): Promise<void>;
  takeTurn(page: Page, tap: Tap): Promise<void>;
}

function match(title: string, site: string): Subject {
  const players = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo"];
  return {
    title,
    site,
    open: (page) => openGame(page, { rules: sparse(PRESETS.pub), players }),
    takeTurn: (page, tap) => playOn(page, tap, TAPS_A_TURN),
  };
}

const BASELINE: Subject = {
  title: "Baseline: a page of one button",
  open: (page) => page.setContent(ONE_BUTTON),
  async takeTurn(page, tap) {
    for (let count = 0; count < TAPS_A_TURN; count++) await tap(page, { x: 50, y: 50 });
  },
};

async function watch(browser: Browser, subject: Subject, slowdown: number) {
  const page = await browser.newPage({
    baseURL: subject.site,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
  });
  await subject.open(page);
  await page.waitForTimeout(PAUSE_MS);
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(WATCH_TAPS);
  let tapped = 0;
  return {
    async takeTurn() {
      // A slowed page keeps a core busy, so it is slowed only for its own turn.
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      await subject.takeTurn(page, async (_, point) => {
        await HANDS.touch(page, point);
        tapped++;
        await page.waitForTimeout(PAUSE_MS);
      });
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    },
    async report() {
      const reported: number[] = await page.evaluate("[...taps.values()]");
      await page.close();
      const unreported = Array(tapped - reported.length).fill(SHORTEST_REPORTED_MS);
      const times = [...unreported, ...reported].sort((a, b) => a - b);
      const at = (share: number): string => `${times[Math.ceil(share * times.length) - 1]} ms`;
      printRow(subject.title, `${slowdown}×`, at(0.5), at(0.95));
    },
  };
}

export async function run(): Promise<void> {
  const other = process.env.COMPARE_WITH;
  const otherServer = other ? await startServer({ command: commandIn(other) }) : null;
  const server = await startServer();
  const subjects = [match("A `pub` match of six", server.url), BASELINE];
  if (otherServer) subjects.push(match(`The same match in ${other}`, otherServer.url));
  const browser = await chromium.launch(launchOptions);
  console.log(`Tap to paint in Chromium ${browser.version()}\n`);
  printTitles("Page", "CPU slowed", "Median", "p95");
  for (const slowdown of [1, 4]) {
    const pages = [];
    for (const subject of subjects) pages.push(await watch(browser, subject, slowdown));
    for (let taps = 0; taps < TAPS; taps += TAPS_A_TURN) {
      for (const page of pages) await page.takeTurn();
    }
    for (const page of pages) await page.report();
  }
  await browser.close();
  await server.stop();
  await otherServer?.stop();
}
