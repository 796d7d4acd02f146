import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { memo } from "../controls/memo.js";
import "./tile.css";

export type TileState = "open" | "unusable" | "picked" | "shut";

interface TileProps {
  tile: number;
  state: TileState;
  marked: boolean;
  tappable: boolean;
  tabStop: boolean;
  /** Makes the tile a button. */
  onTap?: (tile: number) => void;
}

export const Tile: ComponentType<TileProps> = memo((props) => {
  const { tile, state, marked, tappable, tabStop, onTap } = props;
  const liftable = tappable && state === "shut";
  const classes = `tile ${state}${marked ? " marked" : ""}${liftable ? " liftable" : ""}`;
  const parts = useMemo(
    () => [
      <span key="slot" class="slot" data-number={tile} />,
      <span key="leaf" class="leaf">
        {tile}
      </span>,
    ],
    [tile],
  );
  if (!onTap) {
    return (
      <span class={classes} data-tile={tile}>
        {parts}
      </span>
    );
  }
  const spoken = state === "unusable" ? "open, does not fit" : state;
  return (
    <button
      type="button"
      class={classes}
      data-tile={tile}
      aria-label={`Tile ${tile}, ${spoken}${marked ? ", hinted" : ""}`}
      aria-disabled={!tappable}
      tabIndex={tabStop ? undefined : -1}
      onClick={() => onTap(tile)}
    >
      {parts}
    </button>
  );
});
