import type { VNode } from "preact";
import { places } from "../../../rules/match.js";
import { scoreText, standingColumn } from "../../../text/score.js";
import { Button } from "../../parts/controls/Button.js";
import { Page } from "../../parts/controls/Page.js";
import { Scroller } from "../../parts/controls/Scroller.js";
import { RematchButton } from "../../parts/game/AfterGame.js";
import { changeGame, savedGame } from "../../services/local-game/saved-game.js";
import { progressOf } from "../../services/progress.js";

/** How a match stood when it was stopped early. */
export function Standings(): VNode {
  const { game, names, turns } = progressOf(savedGame.value.record);
  const played = names.map((_, seat) => turns.filter((turn) => turn.seat === seat).length);
  // Having had no turn yet is no lead.
  const ranks = places(game).map((place, seat) => (played[seat] > 0 ? place : names.length + 1));
  const seats = names.map((_, seat) => seat).sort((a, b) => ranks[a] - ranks[b]);
  const standing = standingColumn(game);
  const uneven = new Set(played.filter((_, seat) => !game.out[seat])).size > 1;
  return (
    <Page title="Standings">
      <p>
        The match was stopped in round {game.round + 1}, so it has no winner.
        {uneven && " Some players have had a turn more than others."}
      </p>
      <Scroller look="card" label="Standings">
        <table class="table">
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Turns</th>
              <th scope="col">Total</th>
              {standing && <th scope="col">{standing.title}</th>}
            </tr>
          </thead>
          <tbody>
            {seats.map((seat) => (
              <tr key={seat}>
                <th scope="row">
                  {played[seat] > 0 && `${1 + ranks.filter((rank) => rank < ranks[seat]).length}. `}
                  <bdi>{names[seat]}</bdi>
                  {game.out[seat] && " (out)"}
                </th>
                <td>{played[seat]}</td>
                <td>{played[seat] > 0 ? scoreText(game.rules, game.totals[seat]) : "–"}</td>
                {standing && <td>{standing.cells[seat]}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <div class="row">
        <RematchButton />
        <Button onClick={() => changeGame(() => ({ stopped: false }))}>Carry on playing</Button>
      </div>
    </Page>
  );
}
