import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const OPTIONS = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };

/** Each rule of axe that the page breaks, with the elements that break it. */
export async function axeFindings(page: Page): Promise<string[]> {
  // Loading axe takes longer than running it, so each document gets it once.
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(`${AXE}; undefined`);
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run(options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  }, OPTIONS);
}
