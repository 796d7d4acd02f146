// `npm run icons` draws the PNG icons from icon.svg. They are committed, so a build needs no browser.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.js";

const FOLDER = new URL("../src/web/public/", import.meta.url);

/** `margin` is wood added on every side, in the drawing's units, for a system to cut its shape from. */
const ICONS = [
  { name: "icon-192.png", size: 192 },
  { name: "icon-512.png", size: 512 },
  // The whole tray stays inside the safe zone: a circle of 80% of the width.
  { name: "icon-maskable.png", size: 512, margin: 12 },
  { name: "apple-touch-icon.png", size: 180, margin: 1 },
];

function withMargin(svg: string, margin: number): string {
  const side = 64 + 2 * margin;
  const wood = `x="${-margin}" y="${-margin}" width="${side}" height="${side}"`;
  return svg
    .replace(/viewBox=".*?"/, `viewBox="${-margin} ${-margin} ${side} ${side}"`)
    .replace(/id="frame".*? fill/, `${wood} fill`);
}

const drawing = readFileSync(new URL("icon.svg", FOLDER), "utf8");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
for (const { name, size, margin } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  const svg = margin ? withMargin(drawing, margin) : drawing;
  await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
  await page.screenshot({ path: fileURLToPath(new URL(name, FOLDER)), omitBackground: true });
}
await browser.close();
