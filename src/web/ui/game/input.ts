// All of the game's input is bound here. A finger, a mouse and a screen reader click a button, and
// so does a key that the button names in `keys`. Only numbers are handed on, through `useTileKeys`.

import { useLayoutEffect, useRef } from "preact/hooks";
import { BACK, type Tiles } from "../../../rules/box/tiles.js";
import { preferences } from "../../device/storage/preferences.js";
import { guardDoubleTaps, isSlipOn } from "../controls/double-tap.js";
import { NUMBER_ROW, shortcutOf } from "./keys.js";

interface TileKeys {
  size: number;
  open: Tiles;
  onTile: (tile: number) => void;
}

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const boxes = new Set<{ current: TileKeys }>();
let isAfterB = false;
let input: "pointer" | "focus" | "shortcut" = "pointer";

/** How the player last acted. `focus` is Tab and Enter, or a screen reader. */
export function lastInput(): typeof input {
  return input;
}

/** Lets the row of numbers stand for the tiles of a box of this size, while the component is shown. */
export function useTileKeys(size: number, onTile: TileKeys["onTile"], open: Tiles = []): void {
  const box = useRef({ size, open, onTile });
  box.current = { size, open, onTile };
  useLayoutEffect(() => {
    boxes.add(box);
    return () => {
      boxes.delete(box);
      isAfterB = false;
    };
  }, []);
}

/** A number means an open back tile after B, or once the front tile of that number is down. */
function tileCommand(key: string, { size, open, onTile }: TileKeys): (() => void) | undefined {
  if (key === "b" && open.some((tile) => tile > BACK)) return () => (isAfterB = true);
  if (!NUMBER_ROW.slice(0, size).includes(key)) return undefined;
  return () => {
    const front = Number(key);
    const isBack = isAfterB || (!open.includes(front) && open.includes(BACK + front));
    isAfterB = false;
    onTile(isBack ? BACK + front : front);
  };
}

function commandOf(key: string): (() => void) | undefined {
  const button = document.querySelector<HTMLElement>(`[data-keys~="${CSS.escape(key)}"]`);
  if (button) return () => isSlipOn(button) || button.click();
  return [...boxes].map(({ current }) => tileCommand(key, current)).find(Boolean);
}

function isTakenByControl(key: string, target: Element): boolean {
  if (target.closest("input:not([role]), textarea, select, dialog")) return true;
  return (
    key === "space" && target.matches(':is(button, a, input, summary):not([aria-disabled="true"])')
  );
}

/** Moves from a tile to the next one that can be tapped, round the ends. */
function stepFocus(from: Element, by: number): void {
  const tiles = [...(from.parentElement?.children ?? [])].filter(
    (tile) => tile === from || tile.getAttribute("aria-disabled") === "false",
  );
  (tiles.at((tiles.indexOf(from) + by) % tiles.length) as HTMLElement).focus();
}

function onKeyDown(event: KeyboardEvent): void {
  // A browser that fills in a form sends this event without a key.
  if (!event.key || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = event.target as Element;
  if (event.key === "Tab") input = "focus";
  if (event.key in ARROW_STEPS && target.matches(".tile")) {
    stepFocus(target, ARROW_STEPS[event.key]);
  }
  const key = shortcutOf(event);
  const command = preferences.peek().shortcuts && !isTakenByControl(key, target) && commandOf(key);
  if (!command) return;
  event.preventDefault();
  input = "shortcut";
  if (!event.repeat) command();
}

function onClick({ detail, isTrusted, target }: MouseEvent): void {
  // A click that no pointer made has no click count, and a shortcut's is not the browser's own.
  if (detail === 0 && isTrusted && target === document.activeElement) input = "focus";
}

export function bindInput(): void {
  guardDoubleTaps();
  addEventListener("keydown", onKeyDown);
  addEventListener("pointerdown", () => (input = "pointer"));
  addEventListener("click", onClick, true);
}
