import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { preferences } from "../../services/storage/preferences.js";

const TILE_KEYS = "1234567890-=";

const BUTTON_KEYS: Record<string, string> = {
  r: ".roll-two, .roll-one:only-child",
  " ": ".roll-two, .roll-one:only-child, .again",
  o: ".roll-one",
  u: ".undo",
  backspace: ".undo",
  h: ".hint",
};

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Moves from a tile to the next one that can be tapped, round the ends. */
function stepFocus(from: Element, step: number): void {
  const tiles = [...(from.parentElement?.children ?? [])].filter(
    (tile) => tile === from || tile.getAttribute("aria-disabled") === "false",
  );
  (tiles.at((tiles.indexOf(from) + step) % tiles.length) as HTMLElement).focus();
}

/** Lets single keys press the game's buttons, so each key does just what its button does. */
export function useShortcuts(screen: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as Element;
      const key = event.key.toLowerCase();
      const modified = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
      if (!modified && event.key in ARROW_STEPS && target.matches(".tile")) {
        stepFocus(target, ARROW_STEPS[event.key]);
      }
      const takenByControl = target.closest(
        key === " "
          ? "button, a, input, select, summary, dialog"
          : "input:not([role]), select, dialog",
      );
      if (modified || takenByControl || !preferences.peek().shortcuts) return;
      const tile = key.length === 1 ? TILE_KEYS.indexOf(key) + 1 : 0;
      const selector = tile > 0 ? `[data-tile="${tile}"]` : BUTTON_KEYS[key];
      const button = selector && screen.current?.querySelector<HTMLElement>(selector);
      if (!button) return;
      event.preventDefault();
      button.click();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [screen]);
}
