import { useLayoutEffect, useRef } from "preact/hooks";
import type { Tiles } from "../../../rules/box/tiles.js";
import { BACK } from "../../../rules/box/tiles.js";
import { preferences } from "../../services/storage/preferences.js";
import { isSecondPress } from "../controls/double-tap.js";

interface Shortcut {
  /** In lower case. */
  keys: readonly string[];
  command: (key: string) => unknown;
}

const TILE_KEYS = [..."1234567890-="];

const offered = new Set<{ current: Shortcut }>();
let input: "pointer" | "focus" | "shortcut" = "pointer";

/** How the player last acted. `focus` is Tab and Enter, or a screen reader. */
export function lastInput(): typeof input {
  return input;
}

function isTakenByControl(key: string, target: Element): boolean {
  if (target.closest("input:not([role]), select, dialog")) return true;
  return (
    key === " " && target.matches(':is(button, a, input, summary):not([aria-disabled="true"])')
  );
}

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (key === "tab") input = "focus";
  if (event.ctrlKey || event.metaKey || event.altKey || !preferences.peek().shortcuts) return;
  const shortcut = [...offered].find(({ current }) => current.keys.includes(key))?.current;
  if (!shortcut || isTakenByControl(key, event.target as Element)) return;
  event.preventDefault();
  input = "shortcut";
  if (!isSecondPress()) shortcut.command(key);
});
addEventListener("pointerdown", () => (input = "pointer"));
addEventListener(
  "click",
  ({ detail, target }) => {
    // A click that no pointer made has no click count.
    if (detail === 0 && target === document.activeElement) input = "focus";
  },
  true,
);

/** Lets single keys run a command, for as long as the component is shown. */
export function useShortcut(keys: Shortcut["keys"], command: Shortcut["command"]): void {
  const shortcut = useRef({ keys, command });
  shortcut.current = { keys, command };
  useLayoutEffect(() => {
    offered.add(shortcut);
    return () => void offered.delete(shortcut);
  }, []);
}

/**
 * Lets the keyboard's row of numbers stand for the tiles of a box of this size. A number means an
 * `open` back tile after B, or once the front tile of that number is down.
 */
export function useTileKeys(size: number, onTile: (tile: number) => void, open: Tiles = []): void {
  const isAfterB = useRef(false);
  useShortcut(open.some((tile) => tile > BACK) ? ["b"] : [], () => (isAfterB.current = true));
  useShortcut(TILE_KEYS.slice(0, size), (key) => {
    const front = TILE_KEYS.indexOf(key) + 1;
    const isBack = isAfterB.current || (!open.includes(front) && open.includes(BACK + front));
    isAfterB.current = false;
    onTile(isBack ? BACK + front : front);
  });
}
