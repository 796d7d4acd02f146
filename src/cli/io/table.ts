import stringWidth from "string-width";
import { isolated } from "../../text/direction.js";
import { colour } from "./colour.js";

export interface Column {
  readonly title: string;
  /** Figures go right. Left by default. */
  readonly align?: "left" | "right";
}

const GAP = "  ";

/**
 * Rows in aligned columns, under their titles unless all of those are empty. A cell may be
 * coloured, so a player's text must have been through `plainText`.
 */
export function table(columns: readonly Column[], rows: readonly (readonly string[])[]): string {
  const titles = columns.map(({ title }) => title && colour.bold(title));
  const lines = titles.some((title) => title !== "") ? [titles, ...rows] : rows;
  const widths = columns.map((_, index) =>
    lines.reduce((widest, line) => Math.max(widest, stringWidth(line[index] ?? "")), 0),
  );
  const pad = (cell: string, index: number): string => {
    const space = " ".repeat(widths[index] - stringWidth(cell));
    return columns[index].align === "right" ? space + isolated(cell) : isolated(cell) + space;
  };
  return lines.map((line) => line.map(pad).join(GAP).trimEnd()).join("\n");
}
