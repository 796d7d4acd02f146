import type { ScoreChance } from "../../solver/distribution.js";
import { percent } from "../../text/figures.js";
import { grouped } from "../../text/words.js";
import { colour } from "../io/colour.js";
import { table } from "../io/table.js";

const MOST_BARS = 27;
const BAR_WIDTH = 40;
const PARTS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** The lowest score of each bar, and one past the last. The shut box always has a bar of its own. */
function barEdges(highest: number): number[] {
  // Only digit scores run this high, and they differ by their number of digits.
  if (highest >= 100)
    return [0, ...Array.from({ length: String(highest).length + 1 }, (_, n) => 10 ** n)];
  const step = Math.ceil(highest / (MOST_BARS - 1)) || 1;
  return [0, ...Array.from({ length: Math.ceil(highest / step) + 1 }, (_, n) => 1 + n * step)];
}

function label(low: number, high: number): string {
  if (high >= 1e6 - 1) return `${String(high).length} digits`;
  return low === high ? grouped(low) : `${grouped(low)}–${grouped(high)}`;
}

function bar(part: number): string {
  const eighths = Math.round(part * BAR_WIDTH * PARTS.length);
  return "█".repeat(Math.floor(eighths / PARTS.length)) + PARTS[eighths % PARTS.length];
}

/** The chances of the final scores as bars, with neighbouring scores joined where there are many. */
export function histogram(distribution: readonly ScoreChance[], title: string): Promise<string> {
  const highest = distribution[distribution.length - 1].score;
  const edges = barEdges(highest);
  const bars = edges.slice(1).map((end, index) => {
    const inside = distribution.filter(({ score }) => score >= edges[index] && score < end);
    const chance = inside.reduce((sum, { chance }) => sum + chance, 0);
    return { label: label(edges[index], Math.min(highest, end - 1)), chance };
  });
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return table(
    [{ title: "Score", align: "right" }, { title, align: "right" }, { title: "" }],
    bars.map(({ label, chance }) => [
      label,
      percent(chance, 2),
      colour.green(bar(chance / tallest)),
    ]),
  );
}
