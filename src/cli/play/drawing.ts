import { typedTile, typedTiles } from "../../record/typed-lists.js";
import type { Roll } from "../../rules/box/dice.js";
import { BACK, fullBox, numberOn, type Tiles, tilesOf } from "../../rules/box/tiles.js";
import { colour } from "../io/colour.js";

/** What lies on the table. */
export interface Scene {
  /** The number of tiles in a row. */
  readonly size: number;
  readonly rows?: 1 | 2;
  readonly open: Tiles;
  readonly roll: Roll | null;
  /** Tiles to point at, for a hint. */
  readonly marked?: Tiles;
}

const PIPS: readonly (readonly string[])[] = [
  ["     ", "  ●  ", "     "],
  ["    ●", "     ", "●    "],
  ["    ●", "  ●  ", "●    "],
  ["●   ●", "     ", "●   ●"],
  ["●   ●", "  ●  ", "●   ●"],
  ["●   ●", "●   ●", "●   ●"],
];
const DIE_WIDTH = 9;

/** Pictures next to each other. The first is the tallest. */
function sideBySide(pictures: readonly (readonly string[])[], gap: string): string[] {
  return pictures[0].map((_, row) => pictures.map((picture) => picture[row] ?? "").join(gap));
}

function drawDie(face: number): string[] {
  return ["╭───────╮", ...PIPS[face - 1].map((pips) => `│ ${pips} │`), "╰───────╯"];
}

/** Open, covered, marked and shut tiles differ in shape, so colour is never needed. */
function drawTile(tile: number, inner: number, { size, open, marked }: Scene): string[] {
  if (!open.includes(tile)) {
    const gap = " ".repeat(inner + 2);
    return [gap, gap, colour.dim(` ${"▄".repeat(inner)} `)];
  }
  const label = colour.bold(typedTile(tile).padStart(2).padEnd(inner));
  if (tile > BACK && open.includes(size + 1 - numberOn(tile)) && !marked?.includes(tile)) {
    return [`┌${"╌".repeat(inner)}┐`, `╎${label}╎`, `└${"╌".repeat(inner)}┘`].map(colour.dim);
  }
  if (marked?.includes(tile)) {
    return [`┏${"━".repeat(inner)}┓`, `┃${label}┃`, `┗${"━".repeat(inner)}┛`].map(colour.green);
  }
  return [`┌${"─".repeat(inner)}┐`, `│${label}│`, `└${"─".repeat(inner)}┘`];
}

/** The open tiles in words, for pipes, screen readers and windows too narrow for the box. */
export function describeScene({ open }: Scene): string {
  return `Open: ${typedTiles(open) || "none"}`;
}

/** The box, with the dice beside it or under it as the window's width allows. */
export function drawScene(scene: Scene, columns: number): string {
  const inner = scene.size > 9 ? 2 : 3;
  const inside = scene.size * (inner + 2) + 2;
  if (inside + 2 > columns) return describeScene(scene);
  const front = tilesOf(fullBox(scene.size));
  const rows = scene.rows === 2 ? [front.map((tile) => tile + BACK).reverse(), front] : [front];
  const lines = rows.flatMap((row) =>
    sideBySide(
      row.map((tile) => drawTile(tile, inner, scene)),
      "",
    ),
  );
  const wall = colour.yellow("║");
  const box = [
    colour.yellow(`╔${"═".repeat(inside)}╗`),
    ...lines.map((row) => `${wall} ${row} ${wall}`),
    colour.yellow(`╚${"═".repeat(inside)}╝`),
  ];
  if (!scene.roll) return box.join("\n");
  const dice = sideBySide(scene.roll.map(drawDie), " ");
  const fitsBeside = inside + 3 + scene.roll.length * (DIE_WIDTH + 1) <= columns;
  return (fitsBeside ? sideBySide([box, dice], "  ") : [...box, ...dice]).join("\n");
}
