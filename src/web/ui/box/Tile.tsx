import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { numberOn } from "../../../rules/box/tiles.js";
import { say } from "../../../text/say.js";
import { memo } from "../controls/memo.js";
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
    >
      {parts}
    </button>
  );
});
