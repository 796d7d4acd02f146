// Tap to paint, as the browser itself reports it (Event Timing), on a phone-sized touch screen.
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.js";
import { HANDS, playOn, startMatch } from "../e2e/support/play.js";
import { startServer } from "../e2e/support/server.js";

const TAPS = 200;
const SLOWDOWN = 4;

/** The browser rounds durations to 8 ms, and reports none under this. */
const SHORTEST_REPORTED_MS = 16;

const WATCH_TAPS = `
  window.taps = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) taps.set(id, Math.max(duration, taps.get(id) ?? 0));
    }
  }).observe({ type: "event", durationThreshold: ${SHORTEST_REPORTED_MS} });`;

export async function run(): Promise<void> {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
  });
  await startMatch(page, "Pub", ["Ada", "Ben", "Cy", "Di", "Ed", "Flo"]);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(WATCH_TAPS);

  let tapped = 0;
  await playOn(
    page,
    async (_, point) => {
      await HANDS.touch(page, point);
      tapped++;
      await page.waitForTimeout(400);
    },
    TAPS,
  );
  const reported: number[] = await page.evaluate("[...taps.values()]");
  const times = [...Array(tapped - reported.length).fill(SHORTEST_REPORTED_MS), ...reported];
  times.sort((a, b) => a - b);
  const at = (share: number): number => times[Math.ceil(share * times.length) - 1];
  console.log(
    `Tap to paint, ${tapped} taps, CPU slowed ${SLOWDOWN}×, Chromium ${browser.version()}`,
  );
  console.log(`median ${at(0.5)} ms, p95 ${at(0.95)} ms, p99 ${at(0.99)} ms, slowest ${at(1)} ms`);
  await browser.close();
  await server.stop();
}
