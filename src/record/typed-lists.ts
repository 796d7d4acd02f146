import type { Tiles } from "../rules/box/tiles.js";
import { BACK, checkTiles, numberOn, type TileSet } from "../rules/box/tiles.js";
import type { TurnRules } from "../rules/box/turn-rules.js";
import { fail, ok, type Result } from "../rules/result.js";
import { quote } from "../rules/unchecked.js";
import { plainDigits } from "./digits.js";

function wordsOf(text: string): string[] {
  return plainDigits(text)
    .replace(/\s+/g, " ")
    .replace(/^ ?\[(.*)\] ?$/, "$1")
    .replace(/ ?[-–] ?/g, "-")
    .split(/[ ,+;、،]+/)
    .filter((word) => word !== "");
}

/** Reads numbers as people type them: `3,5`, `3 5`, `3+5` or `[3,5]`. */
export function parseNumberList(text: string): Result<number[]> {
  const words = wordsOf(text);
  const bad = words.find((word) => !/^\d+$/.test(word));
  return bad === undefined ? ok(words.map(Number)) : fail({ code: "bad-list", found: quote(bad) });
}

/** Reads distinct tiles of a box as people type them: ranges such as `1-6`, and `b9` for 109. */
export function parseTileList(
  text: string,
  box: Pick<TurnRules, "tiles" | "rows">,
): Result<TileSet> {
  const tiles: number[] = [];
  for (const word of wordsOf(text)) {
    const range = /^(b?)(\d+)(?:-(b?)(\d+))?$/i.exec(word);
    if (!range) return fail({ code: "bad-list", found: quote(word) });
    const [, back, first, backToo = back, last = first] = range;
    const tileOf = (isBack: string, number: string): number => Number(number) + (isBack ? BACK : 0);
    const [from, to] = [tileOf(back, first), tileOf(back || backToo, last)];
    const inBox = checkTiles([...new Set([from, to])], box);
    if (!inBox.ok) return inBox;
    if (from > to) return fail({ code: "falling-range", from, to });
    for (let tile = from; tile <= to; tile++) tiles.push(tile);
  }
  return checkTiles(tiles, box);
}

/** A tile as it is typed. */
export function typedTile(tile: number): string {
  return tile > BACK ? `b${numberOn(tile)}` : String(tile);
}

export function typedTiles(tiles: Tiles, between = " "): string {
  return tiles.map(typedTile).join(between);
}
