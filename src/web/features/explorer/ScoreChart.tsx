import type { VNode } from "preact";
import type { Branch } from "../../../coach/explore/position.js";
import { type ScoreBand, scoreBands } from "../../../coach/explore/score-bands.js";
import type { Scoring } from "../../../rules/box/scoring.js";
import { bandLabel, branchTitle } from "../../../text/explorer.js";
import { percent, points } from "../../../text/figures.js";
import { say } from "../../../text/say.js";
import { Scroller } from "../../ui/controls/Scroller.js";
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
  if (scoring === "digits") return say("explorer.chart.digitsAxis");
  const isBanded = bands.some(({ from, to }) => to > from);
  return say(isBanded ? "explorer.chart.bandedAxis" : "explorer.chart.axis");
}

function Bars({ scoring, bands, branches }: BandsProps): VNode {
  const lines = gridLines(100 * Math.max(...bands.flatMap(({ chances }) => chances)));
  const height = (hundredths: number): string => `${(100 * hundredths) / Math.max(...lines)}%`;
  return (
    <div class="explorer-chart" role="img" aria-label={say("explorer.chart.label")}>
      {lines.map((line) => (
        <span key={line} class="explorer-grid-line" style={{ bottom: height(line) }}>
          <span>{percent(line / 100, 0)}</span>
        </span>
      ))}
      {bands.map((band) => (
        <div key={band.from} class="explorer-band">
          {band.chances.map((chance, place) => (
            <span
              key={place}
              class={`explorer-bar explorer-series-${place}`}
              style={{ height: height(100 * chance) }}
              title={say("explorer.chart.barTitle", {
                choice: branchTitle(branches[place]),
                scores: bandLabel(scoring, band),
                chance: percent(chance),
              })}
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
    <Scroller label={say("explorer.chart.tableLabel")}>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{say("explorer.chart.scoreColumn")}</th>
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
      <h2>{say("explorer.chart.title")}</h2>
      <ul class="explorer-legend">
        {branches.map((branch, place) => (
          <li key={place} class={`explorer-series-${place}`}>
            <span class="explorer-key" /> {branchTitle(branch)}{" "}
            <span class="soft">
              {say("explorer.chart.averageNote", { score: points(branch.choice.expectedScore) })}
            </span>
          </li>
        ))}
      </ul>
      <Bars {...chart} bands={bands} />
      <p class="soft explorer-axis">{axisTitle(scoring, bands)}</p>
      <details>
        <summary>{say("explorer.chart.tableFold")}</summary>
        <BandTable {...chart} bands={bands} />
      </details>
    </section>
  );
}
