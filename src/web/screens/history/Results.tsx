import type { VNode } from "preact";
import { points } from "../../../text/figures.js";
import { grouped } from "../../../text/words.js";
import { Scroller } from "../../parts/controls/Scroller.js";
import type { Standing } from "../../services/history/standings.js";
import { playerTitle } from "./Pickers.js";

const NONE = "–";
const MAX_RIVALS = 10;

const FIGURES: Record<string, (standing: Standing) => string> = {
  Games: ({ games }) => grouped(games),
  Wins: ({ contests, wins }) => (contests > 0 ? grouped(wins) : NONE),
  Best: ({ best }) => (best === null ? NONE : grouped(best)),
  Average: (standing) => (standing.turns > 0 ? points(standing.points / standing.turns, 1) : NONE),
  Shut: ({ boxesShut }) => grouped(boxesShut),
};

const TILE_TITLES: Record<string, string> = {
  Best: "Best score",
  Average: "Average score",
  Shut: "Boxes shut",
};

/** One player's figures, as tiles on the felt. */
export function Tray({ standing }: { standing: Standing }): VNode {
  const { contests, games, turns } = standing;
  const notes = [
    contests === 0 && "Only games with a rival can be won.",
    contests > 0 && contests < games && `Wins are out of the ${grouped(contests)} with a rival.`,
    turns > games && "Scores are for one turn.",
  ].filter(Boolean);
  return (
    <div class="history-tray">
      <dl>
        {Object.entries(FIGURES).map(([title, figureOf]) => (
          <div key={title}>
            <dt>{TILE_TITLES[title] ?? title}</dt>
            <dd style={{ "--length": figureOf(standing).length }}>{figureOf(standing)}</dd>
          </div>
        ))}
      </dl>
      {notes.length > 0 && <p>{notes.join(" ")}</p>}
    </div>
  );
}

/** The same figures for those who have played most under the chosen rules. */
export function Rivals(props: { standings: readonly Standing[]; chosen: Standing }): VNode | null {
  const { standings, chosen } = props;
  const rivals = standings
    .filter(({ rulesKey }) => rulesKey === chosen.rulesKey)
    .sort((a, b) => b.games - a.games)
    .filter((standing, place) => place < MAX_RIVALS || standing === chosen);
  if (rivals.length < 2) return null;
  return (
    <section class="card stack tight">
      <h2>Side by side</h2>
      <p class="soft">{chosen.rulesName}</p>
      <Scroller label="Players side by side">
        <table class="table history-rivals">
          <thead>
            <tr>
              {["Player", ...Object.keys(FIGURES)].map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rivals.map((standing) => (
              <tr key={standing.player} class={standing === chosen ? "current" : undefined}>
                <th scope="row">
                  <bdi>{playerTitle(standing)}</bdi>
                </th>
                {Object.entries(FIGURES).map(([title, figureOf]) => (
                  <td key={title}>{figureOf(standing)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </section>
  );
}
