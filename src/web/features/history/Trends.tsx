import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { gapFigure } from "../../../text/hint.js";
import { say } from "../../../text/say.js";
import { grouped } from "../../../text/words.js";
import { dateWords } from "../../device/dates.js";
import { backlog } from "./contents.js";
import { type PlayerStats, type Trend, trendsOf } from "./player-stats.js";

function describeTrend({ unit, exact, earlier, lately }: Trend): string {
  const cost = { unit: lately === 0 ? "nothing" : unit, exact, figure: gapFigure(lately, unit) };
  if (earlier === null) return say("history.trend.oneGame", cost);
  const before = gapFigure(earlier, unit);
  const direction = lately < earlier ? "down" : "up";
  return say("history.trend.lately", {
    ...cost,
    before,
    change: before === cost.figure ? "same" : direction,
  });
}

function datesOf(run: Trend["runs"][number]): string {
  const [from, to] = [dateWords(run.from), dateWords(run.to)];
  return from === to ? from : say("history.trend.dates", { from, to });
}

function TrendChart({ trend }: { trend: Trend }): VNode {
  const { unit, exact, runs } = trend;
  const highest = Math.max(...runs.map(({ error }) => error));
  return (
    <div class="stack tight history-trend">
      <h3>{say(`history.trend.unit.${unit}`)}</h3>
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
        <summary>{say("history.trend.figures")}</summary>
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{say("history.trend.playedColumn")}</th>
              <th scope="col">{say("history.tile.games")}</th>
              <th scope="col">
                {exact ? say("history.trend.errorColumn") : say("history.trend.estimateColumn")}
              </th>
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
export function Trends({ stats }: { stats: PlayerStats }): VNode {
  const trends = useMemo(() => trendsOf(stats), [stats]);
  const waiting = useMemo(
    () => stats.played.some(({ kept: { game } }) => game.hasDice && !game.unit),
    [stats],
  );
  return (
    <section class="card stack tight">
      <h2>{say("history.trend.title")}</h2>
      <p class="soft">{say("history.trend.help")}</p>
      {waiting && <p>{say("history.trend.judging", { count: backlog.value })}</p>}
      {!waiting && trends.length === 0 && <p>{say("history.trend.none")}</p>}
      {trends.map((trend) => (
        <TrendChart key={trend.unit} trend={trend} />
      ))}
    </section>
  );
}
