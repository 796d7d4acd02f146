import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { rulesOf } from "../../../ledger/summary.js";
import { gapFigure } from "../../../text/hint.js";
import { say, sentences } from "../../../text/say.js";
import { scoreText } from "../../../text/score.js";
import { grouped } from "../../../text/words.js";
import { dateWords } from "../../device/dates.js";
import { backlog } from "./contents.js";
import { type PlayerStats, type Trend, trendsOf } from "./player-stats.js";

const NONE = "–";

const FIGURES = ["games", "wins", "best", "average", "shut"] as const;

function figuresOf(stats: PlayerStats): Record<(typeof FIGURES)[number], string> {
  const { games, contests, wins, best, turns, boxesShut } = stats;
  const average = stats.points / turns;
  return {
    games: grouped(games),
    wins: contests > 0 ? grouped(wins) : NONE,
    best: best === null ? NONE : scoreText(rulesOf(stats), best),
    average: turns > 0 ? scoreText(rulesOf(stats), average, average < 1000 ? 1 : 0) : NONE,
    shut: grouped(boxesShut),
  };
}

/** One player's figures, as tiles on the felt. */
export function FigureTiles({ stats }: { stats: PlayerStats }): VNode {
  const { contests, games, turns } = stats;
  const figures = figuresOf(stats);
  const notes = sentences(
    contests === 0 && say("history.notes.noRival"),
    contests > 0 && contests < games && say("history.notes.someRivals", { contests }),
    turns > games && say("history.notes.perTurn"),
  );
  return (
    <div class="history-tray">
      <dl>
        {FIGURES.map((figure) => (
          <div key={figure}>
            <dt>{say(`history.tile.${figure}`)}</dt>
            <dd style={{ "--length": figures[figure].length }}>{figures[figure]}</dd>
          </div>
        ))}
      </dl>
      {notes && <p>{notes}</p>}
    </div>
  );
}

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
