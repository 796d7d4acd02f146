import { scoreBands } from "../../coach/explore/score-bands.js";
import type { Scoring } from "../../rules/box/scoring.js";
import type { ScoreChance } from "../../solver/distribution.js";
import { bandLabel } from "../../text/explorer.js";
import { percent } from "../../text/figures.js";
import { colour } from "../io/colour.js";
import { table } from "../io/table.js";

const BAR_WIDTH = 40;
const PARTS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

function bar(part: number): string {
  const eighths = Math.round(part * BAR_WIDTH * PARTS.length);
  return "█".repeat(Math.floor(eighths / PARTS.length)) + PARTS[eighths % PARTS.length];
}

/** The chances of the final scores as bars, with neighbouring scores joined where there are many. */
export function histogram(
  scoring: Scoring,
  distribution: readonly ScoreChance[],
  title: string,
): string {
  const bands = scoreBands(scoring, [distribution]);
  const tallest = Math.max(...bands.map(({ chances }) => chances[0]));
  return table(
    [{ title: "Score", align: "right" }, { title, align: "right" }, { title: "" }],
    bands.map((band) => [
      bandLabel(scoring, band),
      percent(band.chances[0], 2),
      colour.green(bar(band.chances[0] / tallest)),
    ]),
  );
}
