import type { VNode } from "preact";
import { type ScoreBand, scoreBands } from "../../../coach/explore/score-bands.js";
import type { Branch } from "../../../coach/explore/study.js";
import type { Scoring } from "../../../rules/box/scoring.js";
import { bandLabel, branchTitle } from "../../../text/explorer.js";
import { percent, points } from "../../../text/figures.js";
import { Scroller } from "../../parts/controls/Scroller.js";
import "./score-chart.css";

interface ScoreChartProps {
  scoring: Scoring;
  branches: readonly Branch[];
}

type BandsProps = ScoreChartProps & { bands: ScoreBand[] };

/** Round percentages from 0 up to the first that holds the tallest bar. */
function gridLines(tallest: number): number[] {
  const step = [2, 5, 10].find((each) => tallest <= 5 * each) ?? 20;
  return Array.from({ length: Math.ceil(tallest / step - 1e-9) + 1 }, (_, line) => line * step);
}

function axisTitle(scoring: Scoring, bands: ScoreBand[]): string {
  if (scoring === "digits") return "Digits in the final score (0 is a shut box)";
  const isBanded = bands.some(({ from, to }) => to > from);
  return `Final score${isBanded ? ", up to the number shown" : ""} (0 is a shut box)`;
}

function Bars({ scoring, bands, branches }: BandsProps): VNode {
  const lines = gridLines(100 * Math.max(...bands.flatMap(({ chances }) => chances)));
  const height = (hundredths: number): string => `${(100 * hundredths) / Math.max(...lines)}%`;
  return (
    <div
      class="explorer-chart"
      role="img"
      aria-label="Bar chart of final scores. The table below has its figures."
    >
      {lines.map((line) => (
        <span key={line} class="explorer-grid-line" style={{ bottom: height(line) }}>
          <span>{line}%</span>
        </span>
      ))}
      {bands.map((band) => (
        <div key={band.from} class="explorer-band">
          {band.chances.map((chance, place) => (
            <span
              key={place}
              class={`explorer-bar explorer-series-${place}`}
              style={{ height: height(100 * chance) }}
              title={`${branchTitle(branches[place])}, ${bandLabel(scoring, band)}: ${percent(chance)}`}
            />
          ))}
          <small>{scoring === "digits" && band.to > 0 ? String(band.to).length : band.to}</small>
        </div>
      ))}
    </div>
  );
}

function BandTable({ scoring, bands, branches }: BandsProps): VNode {
  return (
    <Scroller label="The chance of each final score">
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Final score</th>
            {branches.map((branch, place) => (
              <th key={place} scope="col">
                {branchTitle(branch)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {bands.map((band) => (
            <tr key={band.from}>
              <th scope="row">{bandLabel(scoring, band)}</th>
              {band.chances.map((chance, place) => (
                <td key={place}>{percent(chance)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** The distribution of final scores after each of one or two choices. */
export function ScoreChart(chart: ScoreChartProps): VNode {
  const { scoring, branches } = chart;
  const distributions = branches.map(({ scores }) => scores);
  const bands = scoreBands(scoring, distributions);
  return (
    <section class="card stack tight">
      <h2>How the turn ends</h2>
      <ul class="explorer-legend">
        {branches.map((branch, place) => (
          <li key={place} class={`explorer-series-${place}`}>
            <span class="explorer-key" /> {branchTitle(branch)}{" "}
            <span class="soft">averages {points(branch.choice.expectedScore)}</span>
          </li>
        ))}
      </ul>
      <Bars {...chart} bands={bands} />
      <p class="soft explorer-axis">{axisTitle(scoring, bands)}</p>
      <details>
        <summary>The chart as a table</summary>
        <BandTable {...chart} bands={bands} />
      </details>
    </section>
  );
}
