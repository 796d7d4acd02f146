import type { VNode } from "preact";
import { say, sentences } from "../../../text/say.js";
import { scoreText } from "../../../text/score.js";
import { grouped } from "../../../text/words.js";
import { Scroller } from "../../parts/controls/Scroller.js";
import type { PlayerStats } from "../../services/history/player-stats.js";
import { rulesNameOf, rulesOf } from "../../services/history/summary-rules.js";
import { playerTitle } from "./Pickers.js";

const NONE = "–";
const MAX_RIVALS = 10;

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

/** The same figures for those who have played most under the chosen rules. */
export function Rivals(props: {
  allStats: readonly PlayerStats[];
  chosen: PlayerStats;
}): VNode | null {
  const { allStats, chosen } = props;
  const rivals = allStats
    .filter(({ rulesKey }) => rulesKey === chosen.rulesKey)
    .sort((a, b) => b.games - a.games)
    .filter((stats, place) => place < MAX_RIVALS || stats === chosen);
  if (rivals.length < 2) return null;
  return (
    <section class="card stack tight">
      <h2>{say("history.rivals.title")}</h2>
      <p class="soft">{rulesNameOf(chosen)}</p>
      <Scroller label={say("history.rivals.label")}>
        <table class="table history-rivals">
          <thead>
            <tr>
              {(["player", ...FIGURES] as const).map((column) => (
                <th key={column} scope="col">
                  {say(`history.column.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rivals.map((stats) => (
              <tr key={stats.player} class={stats === chosen ? "current" : undefined}>
                <th scope="row">
                  <bdi>{playerTitle(stats)}</bdi>
                </th>
                {FIGURES.map((figure) => (
                  <td key={figure}>{figuresOf(stats)[figure]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </section>
  );
}
