// Photographs the screens of the tour: `npm run tour -- [SCENE...] --language de --size 390x844`.

import { mkdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { clippedTexts } from "../e2e/browser/tour/inspect.js";
import { PSEUDO, speakPseudo } from "../e2e/browser/tour/language.js";
import { allScenes, Stage } from "../e2e/browser/tour/stage.js";
import { launchOptions } from "../e2e/support/chromium.js";
import { startServer } from "../e2e/support/server.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    language: { type: "string", default: "en" },
    size: { type: "string", multiple: true, default: ["390x844"] },
    theme: { type: "string", multiple: true, default: ["light"] },
    "whole-page": { type: "boolean", default: false },
    to: { type: "string", default: "tour-pictures" },
  },
});
const { language } = options;
const sizes = options.size.map((size) => {
  const [width, height] = size.split("x").map(Number);
  return { width, height };
});

const scenes = await allScenes();
const server = await startServer();
const browser = await chromium.launch(launchOptions);
mkdirSync(options.to, { recursive: true });

async function photograph(name: string) {
  if (!scenes[name]) throw new Error(`The scenes are ${Object.keys(scenes).join(", ")}`);
  const context = await browser.newContext({
    baseURL: server.url,
    locale: language === PSEUDO ? "en" : language,
    viewport: sizes[0],
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  context.setDefaultTimeout(15_000);
  if (language === PSEUDO) await speakPseudo(context);
  const page = await context.newPage();
  async function look(state: string) {
    for (const size of sizes) {
      await page.setViewportSize(size);
      for (const colorScheme of options.theme as ("light" | "dark")[]) {
        await page.emulateMedia({ colorScheme });
        const path = `${options.to}/${name}-${state}-${language}-${size.width}-${colorScheme}.png`;
        await page.screenshot({ path, fullPage: options["whole-page"] });
        console.log(path);
      }
      for (const text of await clippedTexts(page)) console.log(`  clipped: ${text}`);
    }
  }
  await scenes[name](new Stage(page, server.url, language, look)).catch((error) => {
    console.error(`${name} stopped early: ${error.message}`);
    process.exitCode = 1;
  });
  await context.close();
}

try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(scenes))
    await photograph(name);
} finally {
  await browser.close();
  await server.stop();
}
