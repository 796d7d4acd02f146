import type { ComponentChildren, VNode } from "preact";
import { useCallback, useRef } from "preact/hooks";
import type { Roll } from "../../../rules/box/dice.js";
import { fullBox, type Tiles, tilesOf } from "../../../rules/box/tiles.js";
import { describeOpen } from "../../../text/play.js";
import { Dice } from "./Dice.js";
import { Tile, type TileState } from "./Tile.js";
import "./box.css";

export interface BoxProps {
  /** The number of tiles. */
  size: number;
  open: Tiles;
  picked?: Tiles;
  /** Open tiles that cannot help with this roll. */
  unusable?: Tiles;
  /** Tiles that a hint points at. */
  marked?: Tiles;
  /** The dice on the felt. Without them the felt shows the maker's mark. */
  roll?: Roll | null;
  /** The dice tumble whenever this changes, also onto the same faces. */
  rollNumber?: number;
  /** A word on the felt, under the dice. */
  caption?: string;
  /** Makes the tiles buttons. Every tap is reported, also on a tile that is not `tappable`. */
  onTile?: (tile: number) => void;
  tappable?: Tiles;
  /** `small` has a shallow felt, and `rack` has none. */
  shape?: "full" | "small" | "rack";
  /** Laid over the felt. */
  children?: ComponentChildren;
}

function stateOf(tile: number, { open, unusable, picked }: BoxProps): TileState {
  if (picked?.includes(tile)) return "picked";
  if (unusable?.includes(tile)) return "unusable";
  return open.includes(tile) ? "open" : "shut";
}

function Felt({ roll, rollNumber = 0, caption, shape = "full", children }: BoxProps): VNode {
  return (
    <div class="felt">
      {roll ? (
        <Dice roll={roll} rollNumber={rollNumber} tumbles={shape === "full"} />
      ) : (
        !caption && <div class="makers-mark" aria-hidden="true" />
      )}
      {caption && <p class="caption">{caption}</p>}
      {children}
    </div>
  );
}

/** The wooden box. It knows no rules: it draws what it is given, and animates the difference. */
export function Box(box: BoxProps): VNode {
  const { size, onTile, marked = [], tappable = [], shape = "full" } = box;
  const latest = useRef(onTile);
  latest.current = onTile;
  const onTap = useCallback((tile: number) => latest.current?.(tile), []);
  const role = onTile
    ? ({ role: "group", "aria-label": "Tiles" } as const)
    : ({ role: "img", "aria-label": describeOpen(box.open, box.picked) } as const);
  return (
    <div class={`box ${shape}`} style={{ "--tiles": size, "--half": Math.ceil(size / 2) }}>
      <div class="frame">
        <div class={onTile && size > 9 ? "tiles crowded" : "tiles"} {...role}>
          {tilesOf(fullBox(size)).map((tile) => (
            <Tile
              key={tile}
              tile={tile}
              state={stateOf(tile, box)}
              marked={marked.includes(tile)}
              tappable={tappable.includes(tile)}
              // With nothing to pick, Tab goes straight on to the main button.
              tabStop={tappable.length > 0}
              onTap={onTile && onTap}
            />
          ))}
        </div>
        {shape !== "rack" && <Felt {...box} />}
      </div>
    </div>
  );
}
