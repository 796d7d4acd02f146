import type { ComponentChildren, VNode } from "preact";
import type { Roll } from "../../rules/dice.js";
import { fullBox, type Tiles, tilesOf } from "../../rules/tiles.js";
import { describeDice, describeOpen } from "../../text/play.js";
import { Die } from "./Die.js";
import "./box.css";
import "./tile.css";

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
  onTile?: (tile: number, event: MouseEvent) => void;
  tappable?: Tiles;
  /** `small` has a shallow felt, and `rack` has none. */
  shape?: "full" | "small" | "rack";
  /** Laid over the felt. */
  children?: ComponentChildren;
}

function Tile({ tile, box }: { tile: number; box: BoxProps }): VNode {
  const isIn = (tiles: Tiles = []): boolean => tiles.includes(tile);
  let state = isIn(box.open) ? "open" : "shut";
  if (isIn(box.unusable)) state = "unusable";
  if (isIn(box.picked)) state = "picked";
  const classes = `tile ${state}${isIn(box.marked) ? " marked" : ""}`;
  const leaf = <span class="leaf">{tile}</span>;
  if (!box.onTile) {
    return (
      <span class={classes} data-tile={tile}>
        {leaf}
      </span>
    );
  }
  const spoken = state === "unusable" ? "open, does not fit" : state;
  return (
    <button
      type="button"
      class={classes}
      data-tile={tile}
      aria-label={`Tile ${tile}, ${spoken}${isIn(box.marked) ? ", hinted" : ""}`}
      aria-disabled={!isIn(box.tappable)}
      // With nothing to pick, Tab goes straight on to the main button.
      tabIndex={box.tappable?.length ? undefined : -1}
      onClick={(event) => box.onTile?.(tile, event)}
    >
      {leaf}
    </button>
  );
}

/** Each roll comes to rest a little differently, but the same way after a reload. */
function restingPlace(rollNumber: number, die: number): Record<string, string> {
  const scatter = (seed: number): number => Math.sin(rollNumber * seed + die * 2.4);
  return { "--turn": `${scatter(2.1) * 17}deg`, "--drift": `${scatter(3.7) * 12}%` };
}

function Felt({ roll, rollNumber = 0, caption, children }: BoxProps): VNode {
  return (
    <div class="felt">
      {roll ? (
        <div class="dice" key={rollNumber} role="img" aria-label={describeDice(roll)}>
          {roll.map((face, die) => (
            <span key={die} style={restingPlace(rollNumber, die)}>
              <Die face={face} />
            </span>
          ))}
        </div>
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
  const { size, onTile, shape = "full" } = box;
  const role = onTile
    ? ({ role: "group", "aria-label": "Tiles" } as const)
    : ({ role: "img", "aria-label": describeOpen(box.open, box.picked) } as const);
  return (
    <div class={`box ${shape}`} style={{ "--tiles": size, "--half": Math.ceil(size / 2) }}>
      <div class="frame">
        <div class={onTile && size > 9 ? "tiles crowded" : "tiles"} {...role}>
          {tilesOf(fullBox(size)).map((tile) => (
            <Tile key={tile} tile={tile} box={box} />
          ))}
        </div>
        {shape !== "rack" && <Felt {...box} />}
      </div>
    </div>
  );
}
