import type { ComponentChildren, VNode } from "preact";
import { useCallback, useRef } from "preact/hooks";
import type { Roll } from "../../../rules/box/dice.js";
import { BACK, type Tiles } from "../../../rules/box/tiles.js";
import { describeOpen } from "../../../text/play.js";
import { say } from "../../../text/say.js";
import { Dice } from "./Dice.js";
import { Tile, type TileState } from "./Tile.js";
import "./box.css";

export interface BoxProps {
  /** The number of tiles in a row. */
  size: number;
  /** A second row stands behind the first. Its tiles are their numbers plus 100. */
  rows?: 1 | 2;
  open: Tiles;
  /** Hides the tiles, for a turn of which only the score is known. */
  isBlank?: boolean;
  picked?: Tiles;
  /** Open tiles that cannot help with this roll. */
  unusable?: Tiles;
  /** Open tiles of the back row that are out of reach. */
  covered?: Tiles;
  /** Tiles that a hint points at. */
  marked?: Tiles;
  /** The dice on the felt. Without them the felt shows the maker's mark. */
  roll?: Roll | null;
  /** The dice tumble whenever this changes, also onto the same faces. */
  rollNumber?: number;
  /** Only the dice's top faces have pips, so that a learner counts no others. */
  hasBlankSides?: boolean;
  /** Lies on the felt in place of the dice. */
  aid?: ComponentChildren;
  /** A word on the felt, under the dice. */
  caption?: string;
  /** The words on the brass plates at the front of a `full` box. */
  plates?: readonly string[];
  /** Makes the tiles buttons. Every tap is reported, also on a tile that is not `tappable`. */
  onTile?: (tile: number) => void;
  tappable?: Tiles;
  /** `full` fills the height of its place, `small` has little room for the dice, and `rack` has none. */
  shape?: "full" | "small" | "rack";
  /** Laid over the box. */
  children?: ComponentChildren;
}

const CASE = (
  <div class="case">
    <i class="rim" />
    <i class="lip" />
    <i class="walls" />
    <i class="baize" />
  </div>
);

function stateOf(tile: number, { open, unusable, covered, picked }: BoxProps): TileState {
  if (picked?.includes(tile)) return "picked";
  if (covered?.includes(tile)) return "covered";
  if (unusable?.includes(tile)) return "unusable";
  return open.includes(tile) ? "open" : "shut";
}

/** From left to right: the front row, which rises, and then the back row, which falls. */
function tilesIn({ size, rows = 1 }: BoxProps): number[] {
  return Array.from({ length: size * rows }, (_, place) =>
    place < size ? place + 1 : BACK + 2 * size - place,
  );
}

function Felt({ roll, rollNumber = 0, caption, aid, shape = "full" }: BoxProps): VNode {
  return (
    <div class="felt">
      {roll ? (
        <Dice roll={roll} rollNumber={rollNumber} tumbles={shape === "full"} />
      ) : (
        !caption && <div class="makers-mark" data-name={say("app.name")} aria-hidden="true" />
      )}
      {aid}
      {caption && (
        <p class="caption" dir="auto">
          {caption}
        </p>
      )}
    </div>
  );
}

/** The wooden box. It knows no rules: it draws what it is given, and animates the difference. */
export function Box(box: BoxProps): VNode {
  const { size, rows, onTile, plates, marked = [], tappable = [], shape = "full" } = box;
  const latest = useRef(onTile);
  latest.current = onTile;
  const onTap = useCallback((tile: number) => latest.current?.(tile), []);
  const role = onTile
    ? ({ role: "group", "aria-label": say("box.tiles") } as const)
    : ({ role: "img", "aria-label": describeOpen(box) } as const);
  const looks = [
    shape,
    onTile && "playable",
    onTile && size > 9 && "crowded",
    rows === 2 && "two-rows",
    box.hasBlankSides && "blank-sides",
  ];
  return (
    <div
      class={`box ${looks.filter(Boolean).join(" ")}`}
      style={{ "--tiles": size, "--half": Math.ceil(size / 2) }}
    >
      <div class="frame">
        {CASE}
        <div class={box.isBlank ? "tiles blank" : "tiles"} {...(!box.isBlank && role)}>
          {tilesIn(box).map((tile, place) => (
            <Tile
              key={tile}
              tile={tile}
              across={((place % size) + 0.5) / size - 0.5}
              row={rows === 2 ? (place < size ? "front" : "back") : "only"}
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
        {plates && (
          <div class="plates" style={{ "--letters": plates.join("").length + 4 * plates.length }}>
            {plates.map((words, plate) => (
              <p key={plate} dir="auto">
                {words}
              </p>
            ))}
          </div>
        )}
        {box.children}
      </div>
    </div>
  );
}
