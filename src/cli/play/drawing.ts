import type { Roll } from "../../rules/box/dice.js";
import { fullBox, type Tiles, tilesOf } from "../../rules/box/tiles.js";
import { colour } from "../io/colour.js";

/** What lies on the table. */
export interface Scene {
  /** The number of tiles in the box. */
  readonly size: number;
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

/** Pictures of equal height, next to each other. */
function sideBySide(pictures: readonly (readonly string[])[], gap: string): string[] {
  return pictures[0].map((_, row) => pictures.map((picture) => picture[row]).join(gap));
}

function drawDie(face: number): string[] {
  return ["╭───────╮", ...PIPS[face - 1].map((pips) => `│ ${pips} │`), "╰───────╯"];
}

/** Open, marked and shut tiles differ in shape, so colour is never needed. */
function drawTile(tile: number, inner: number, { open, marked }: Scene): string[] {
  if (!open.includes(tile)) {
    const gap = " ".repeat(inner + 2);
    return [gap, gap, colour.dim(` ${"▄".repeat(inner)} `)];
  }
  const label = colour.bold(String(tile).padStart(2).padEnd(inner));
  if (marked?.includes(tile)) {
    return [`┏${"━".repeat(inner)}┓`, `┃${label}┃`, `┗${"━".repeat(inner)}┛`].map(colour.green);
  }
  return [`┌${"─".repeat(inner)}┐`, `│${label}│`, `└${"─".repeat(inner)}┘`];
}

/** The open tiles in words, for pipes, screen readers and windows too narrow for the box. */
export function describeScene({ open }: Scene): string {
  return `Open: ${open.join(" ") || "none"}`;
}

/** The box, with the dice beside it or under it as the window's width allows. */
export function drawScene(scene: Scene, columns: number): string {
  const inner = scene.size > 9 ? 2 : 3;
  const inside = scene.size * (inner + 2) + 2;
  if (inside + 2 > columns) return describeScene(scene);
  const tiles = tilesOf(fullBox(scene.size)).map((tile) => drawTile(tile, inner, scene));
  const wall = colour.yellow("║");
  const box = [
    colour.yellow(`╔${"═".repeat(inside)}╗`),
    ...sideBySide(tiles, "").map((row) => `${wall} ${row} ${wall}`),
    colour.yellow(`╚${"═".repeat(inside)}╝`),
  ];
  if (!scene.roll) return box.join("\n");
  const dice = sideBySide(scene.roll.map(drawDie), " ");
  const fitsBeside = inside + 3 + scene.roll.length * (DIE_WIDTH + 1) <= columns;
  return (fitsBeside ? sideBySide([box, dice], "  ") : [...box, ...dice]).join("\n");
}
