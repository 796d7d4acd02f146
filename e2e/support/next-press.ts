/**
 * Runs in the page, and says where a match must go next: to a usable tile, else to the main button.
 * It presses Skip itself. A computer's turn also ends unasked, so by the time that a hand reached
 * Skip, Rematch could be in its place.
 */
export function nextPress() {
  if (document.querySelector(".banner.result")) return "over";
  const next = ['.tile.open[aria-disabled="false"]', ".main-action button:not([aria-disabled])"]
    .map((selector) => [...document.querySelectorAll<HTMLElement>(selector)].at(-1))
    .find(Boolean);
  if (!next) return null;
  if (next.matches(".button:not(.primary)")) {
    next.click();
    return null;
  }
  const { x, y, width, height } = next.getBoundingClientRect();
  const picking = document.querySelector(".tile.picked") !== null;
  return { picking, x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}
