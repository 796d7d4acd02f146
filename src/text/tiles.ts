import type { Tiles } from "../rules/box/tiles.js";
import { BACK, numberOn } from "../rules/box/tiles.js";
import { say } from "./say.js";
import { listOf } from "./words.js";

/** A tile in a sentence or a sum: "7", or "back 9". */
export function tileName(tile: number): string {
  return tile > BACK ? say("tile.back", { number: numberOn(tile) }) : String(tile);
}

export function tileList(tiles: Tiles): string {
  return listOf(tiles.map(tileName));
}

export function tileSum(tiles: Tiles): string {
  return tiles.map(tileName).join(" + ");
}
