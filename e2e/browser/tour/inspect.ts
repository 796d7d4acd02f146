// What a state of the page says, and whether it all fits. These run in the browser, and are kept as
// text so that no compiler's helpers get into them.

import type { Page } from "@playwright/test";
import { NAMES } from "./stage.js";

const TEXT_NODES = `
  const nodes = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.data.trim() && !node.parentElement.closest("noscript")) nodes.push(node);
  }`;

/** All that is shown or announced, but for what is marked as the same in every language. */
export function textsOf(page: Page): Promise<string[]> {
  return page.evaluate(`{
    ${TEXT_NODES}
    const isWords = (element) => !element.closest('[translate="no"], kbd, code');
    const texts = nodes.filter((node) => isWords(node.parentElement)).map((node) => node.data);
    const attributes = ["aria-label", "aria-description", "aria-valuetext", "aria-roledescription", "title", "placeholder", "alt", "label"];
    for (const element of [...document.body.querySelectorAll("*")].filter(isWords)) {
      texts.push(...attributes.map((name) => element.getAttribute(name) ?? ""));
      for (const side of ["::before", "::after"]) {
        texts.push(/^"(.*)"$/.exec(getComputedStyle(element, side).content)?.[1] ?? "");
      }
    }
    [document.title, ...texts].filter(Boolean);
  }`);
}

/** The texts that run out of the screen, their button, or a box that cuts them off. */
export function clippedTexts(page: Page): Promise<string[]> {
  return page.evaluate(`{
    ${TEXT_NODES}
    const isClipped = (node) => {
      if (!node.parentElement.checkVisibility({ visibilityProperty: true })) return false;
      // A name may be cut short, but not the page's own words.
      if (node.parentElement.closest("bdi") || node.data.includes(${JSON.stringify(NAMES[1])})) return false;
      const range = document.createRange();
      range.selectNode(node);
      const { left, right } = range.getBoundingClientRect();
      const leaves = (box) => left < box.left - 2 || right > box.right + 2;
      for (let parent = node.parentElement; parent; parent = parent.parentElement) {
        const { overflowX } = getComputedStyle(parent);
        const box = parent.getBoundingClientRect();
        const isForScreenReaders = overflowX !== "visible" && box.width <= 1;
        if (isForScreenReaders || ["auto", "scroll"].includes(overflowX) && !parent.matches("dialog")) return false;
        if ((overflowX !== "visible" || parent.matches("button, .button")) && leaves(box)) return true;
      }
      return leaves({ left: 0, right: innerWidth });
    };
    nodes.filter(isClipped).map((node) => node.data);
  }`);
}
