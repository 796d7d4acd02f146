import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { gapFigure } from "../../../text/hint.js";
import { gapWords } from "../../../text/review.js";
import { counted, grouped } from "../../../text/words.js";
import { backlog } from "../../services/history/contents.js";
import { type Standing, type Trend, trendsOf } from "../../services/history/standings.js";
import { dateWords } from "./dates.js";

const TITLES = { points: "Playing alone", chance: "In company", chips: "For a pot" };

function describeTrend({ unit, exact, earlier, lately }: Trend): string {
  const cost = lately === 0 ? "nothing" : gapWords(lately, { goal: "win", unit, exact });
  if (earlier === null) return `In the one game so far, the average decision cost ${cost}.`;
  const before = gapFigure(earlier, unit);
  const change = `${lately < earlier ? "down" : "up"} from ${before}`;
  return `Lately the average decision costs ${cost}, ${before === gapFigure(lately, unit) ? "as before" : change}.`;
}

function datesOf({ from, to }: Trend["runs"][number]): string {
  return [...new Set([dateWords(from), dateWords(to)])].join(" to ");
}

function TrendChart({ trend }: { trend: Trend }): VNode {
  const { unit, exact, runs } = trend;
  const highest = Math.max(...runs.map(({ error }) => error));
  return (
    <div class="stack tight history-trend">
      <h3>{TITLES[unit]}</h3>
      <p>{describeTrend(trend)}</p>
      {runs.length > 1 && highest > 0 && (
        <div class="history-chart soft" aria-hidden="true">
          <span>{gapFigure(highest, unit)}</span>
          <div class="history-bars">
            {runs.map(({ error }, index) => (
              <i key={index} style={{ height: `${(100 * error) / highest}%` }} />
            ))}
          </div>
          <div class="row spread">
            <span>{dateWords(runs[0].from)}</span>
            <span>{dateWords(runs[runs.length - 1].to)}</span>
          </div>
        </div>
      )}
      <details>
        <summary>The figures</summary>
        <table class="table">
          <thead>
            <tr>
              <th scope="col">Played</th>
              <th scope="col">Games</th>
              <th scope="col">{exact ? "Error" : "Estimated error"}</th>
            </tr>
          </thead>
          <tbody>
            {runs.map((run, index) => (
              <tr key={index}>
                <td>{datesOf(run)}</td>
                <td>{grouped(run.games)}</td>
                <td>{gapFigure(run.error, unit)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}

/** How much a player's decisions have cost over time: a chart for each unit, never mixed. */
export function Trends({ standing }: { standing: Standing }): VNode {
  const trends = useMemo(() => trendsOf(standing), [standing]);
  const waiting = useMemo(() => standing.played.some(({ game }) => !game.unit), [standing]);
  return (
    <section class="card stack tight">
      <h2>Error per decision</h2>
      <p class="soft">
        What choices gave away against best play, whatever the dice did. Lower is better.
      </p>
      {waiting && (
        <p>Judging {backlog.value > 0 ? counted(backlog.value, "game") : "the games"}…</p>
      )}
      {!waiting && trends.length === 0 && <p>There has been no decision to judge yet.</p>}
      {trends.map((trend) => (
        <TrendChart key={trend.unit} trend={trend} />
      ))}
    </section>
  );
}
