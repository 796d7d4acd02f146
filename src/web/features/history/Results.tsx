import type { VNode } from "preact";
import { rulesOf } from "../../../ledger/summary.js";
import { say, sentences } from "../../../text/say.js";
import { scoreText } from "../../../text/score.js";
import { grouped } from "../../../text/words.js";
import type { PlayerStats } from "./player-stats.js";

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
