import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { numberOn } from "../../../rules/box/tiles.js";
import { say } from "../../../text/say.js";
import { memo } from "../controls/memo.js";
import { quickTap } from "../controls/quick-tap.js";
import "./tile.css";

export type TileState = "open" | "unusable" | "covered" | "picked" | "shut";

interface TileProps {
  tile: number;
  /** Its place in the row, from −0.5 at the left end to 0.5 at the right. */
  across: number;
  row: "only" | "front" | "back";
  state: TileState;
  marked: boolean;
  tappable: boolean;
  tabStop: boolean;
  /** Makes the tile a button. */
  onTap?: (tile: number) => void;
}

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Left and Right move from a tile to the next one that can be tapped, round the ends. */
function stepFocus({ key, currentTarget, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  if (!(key in ARROW_STEPS) || altKey || ctrlKey || metaKey) return;
  const from = currentTarget as Element;
  const tiles = [...(from.parentElement?.children ?? [])].filter(
    (tile) => tile === from || tile.getAttribute("aria-disabled") === "false",
  );
  (tiles.at((tiles.indexOf(from) + ARROW_STEPS[key]) % tiles.length) as HTMLElement).focus();
}

export const Tile: ComponentType<TileProps> = memo((props) => {
  const { tile, across, row, state, marked, tappable, tabStop, onTap } = props;
  const liftable = tappable && state === "shut";
  const classes = `tile ${row} ${state}${marked ? " marked" : ""}${liftable ? " liftable" : ""}`;
  const number = numberOn(tile);
  const parts = useMemo(
    () => [
      <span key="slot" class="slot" data-number={number} />,
      <span key="leaf" class="leaf" style={{ "--across": across }}>
        {number}
      </span>,
    ],
    [number, across],
  );
  if (!onTap) {
    return (
      <span class={classes} data-tile={tile}>
        {parts}
      </span>
    );
  }
  return (
    <button
      type="button"
      class={classes}
      data-tile={tile}
      aria-label={say("box.tile", { row, number, state, hinted: marked })}
      aria-disabled={!tappable}
      tabIndex={tabStop ? undefined : -1}
      onClick={() => onTap(tile)}
      onTouchEnd={quickTap(() => onTap(tile))}
      onKeyDown={stepFocus}
    >
      {parts}
    </button>
  );
});
