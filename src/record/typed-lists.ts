import { checkTiles, fullBox, type TileSet, tilesOf, without } from "../rules/box/tiles.js";
import { fail, ok, type Result } from "../rules/result.js";
import { quote } from "../rules/unchecked.js";

function wordsOf(text: string): string[] {
  // NFKC turns full-width digits and odd spaces into plain ones.
  return text
    .normalize("NFKC")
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

/** Reads distinct tiles of a box of `size` as people type them, ranges such as `1-6` included. */
export function parseTileList(text: string, size: number): Result<TileSet> {
  const tiles: number[] = [];
  for (const word of wordsOf(text)) {
    const range = /^(\d+)(?:-(\d+))?$/.exec(word);
    if (!range) return fail({ code: "bad-list", found: quote(word) });
    const [from, to] = [Number(range[1]), Number(range[2] ?? range[1])];
    const inBox = checkTiles([...new Set([from, to])], size);
    if (!inBox.ok) return inBox;
    if (from > to) return fail({ code: "falling-range", from, to });
    tiles.push(...tilesOf(without(fullBox(to), fullBox(from - 1))));
  }
  return checkTiles(tiles, size);
}
