import type { VNode } from "preact";
import { type ScoreBand, scoreBands } from "../../../coach/explore/score-bands.js";
import type { Scoring } from "../../../rules/box/scoring.js";
import type { ScoreChance } from "../../../solver/distribution.js";
import { bandLabel } from "../../../text/explorer.js";
import { percent } from "../../../text/figures.js";
import { say } from "../../../text/say.js";
import { Scroller } from "../../ui/controls/Scroller.js";
import "./score-chart.css";

interface Series {
  title: string;
  note?: string;
  scores: readonly ScoreChance[];
  /** Where `scores` were observed: the chances that they settle on. */
  exact?: readonly ScoreChance[];
}

interface ScoreChartProps {
  title: string;
  scoring: Scoring;
  series: readonly Series[];
}

/** A band has a chance for each series, and after them any exact ones. */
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

function Bars({ scoring, bands, series }: BandsProps): VNode {
  const lines = gridLines(100 * Math.max(...bands.flatMap(({ chances }) => chances)));
  const height = (hundredths: number): string => `${(100 * hundredths) / Math.max(...lines)}%`;
  // Scores in the hundreds are too wide to stand side by side.
  const labelStep = scoring !== "digits" && bands.some(({ to }) => to >= 100) ? 2 : 1;
  return (
    <div class="explorer-chart" role="img" aria-label={say("explorer.chart.label")}>
      {lines.map((line) => (
        <span key={line} class="explorer-grid-line" style={{ bottom: height(line) }}>
          <span>{percent(line / 100, 0)}</span>
        </span>
      ))}
      {bands.map((band, index) => (
        <div key={band.from} class="explorer-band">
          {series.map(({ title, exact }, place) => (
            <span
              key={place}
              class={`explorer-slot explorer-series-${place}`}
              title={say("explorer.chart.barTitle", {
                choice: title,
                scores: bandLabel(scoring, band),
                chance: percent(band.chances[place]),
              })}
            >
              <span class="explorer-bar" style={{ height: height(100 * band.chances[place]) }} />
              {exact && (
                <span
                  class="explorer-exact"
                  style={{ height: height(100 * band.chances[series.length + place]) }}
                />
              )}
            </span>
          ))}
          {index % labelStep === 0 && (
            <small>{scoring === "digits" && band.to > 0 ? String(band.to).length : band.to}</small>
          )}
        </div>
      ))}
    </div>
  );
}

function BandTable({ scoring, bands, series }: BandsProps): VNode {
  const titles = [
    ...series.map(({ title }) => title),
    ...series.flatMap(({ title, exact }) =>
      exact ? say("explorer.experiment.exactOf", { strategy: title }) : [],
    ),
  ];
  return (
    <Scroller label={say("explorer.chart.tableLabel")}>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{say("explorer.chart.scoreColumn")}</th>
            {titles.map((title, place) => (
              <th key={place} scope="col">
                {title}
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

/** One or two distributions of final scores. */
export function ScoreChart(chart: ScoreChartProps): VNode {
  const { title, scoring, series } = chart;
  const exacts = series.flatMap(({ exact }) => (exact ? [exact] : []));
  const bands = scoreBands(scoring, [...series.map(({ scores }) => scores), ...exacts]);
  return (
    <section class="card stack tight">
      <h2>{title}</h2>
      <ul class="explorer-legend">
        {series.map(({ title, note }, place) => (
          <li key={place} class={`explorer-series-${place}`}>
            <span class="explorer-key" /> {title} <span class="soft">{note}</span>
          </li>
        ))}
      </ul>
      {exacts.length > 0 && <p>{say("explorer.experiment.key")}</p>}
      <Bars {...chart} bands={bands} />
      <p class="soft explorer-axis">{axisTitle(scoring, bands)}</p>
      <details>
        <summary>{say("explorer.chart.tableFold")}</summary>
        <BandTable {...chart} bands={bands} />
      </details>
    </section>
  );
}
