import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT } from "../../../test-support/command.js";

const ASSETS = join(ROOT, "dist/web/assets");

/**
 * The selectors that match this page in the style sheets that it has not loaded. With any, the
 * screen's look depends on which screens were opened before it.
 */
export function borrowedStyles(page: Page): Promise<string[]> {
  const sheets = readdirSync(ASSETS)
    .filter((name) => name.endsWith(".css"))
    .map((name) => [name, readFileSync(join(ASSETS, name), "utf8")]);
  return page.evaluate(`{
    const selectorsOf = ({ selectorText, cssRules = [] }) =>
      selectorText ? [selectorText] : [...cssRules].flatMap(selectorsOf);
    ${JSON.stringify(sheets)}
      .filter(([name]) => ![...document.styleSheets].some(({ href }) => href?.endsWith(name)))
      .flatMap(([, text]) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(text);
        return selectorsOf(sheet);
      })
      .filter((selector) => document.querySelector(selector.replace(/::[\\w-]+/g, "")));
  }`);
}
