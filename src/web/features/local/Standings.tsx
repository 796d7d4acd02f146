import type { VNode } from "preact";
import { withWaiting } from "../../../record/sheet/in-record.js";
import { places } from "../../../rules/match.js";
import { shownName } from "../../../text/player.js";
import { say, sentences } from "../../../text/say.js";
import { scoreText, standingColumn } from "../../../text/score.js";
import { changeGame, savedGame } from "../../device/local-game/saved-game.js";
import { progressOf } from "../../device/progress.js";
import { Button } from "../../ui/controls/Button.js";
import { Page } from "../../ui/controls/Page.js";
import { Scroller } from "../../ui/controls/Scroller.js";
import { RematchButton } from "../../ui/game/AfterGame.js";
import { askToDrop } from "../../ui/game/start.js";
import { Offers } from "./Offers.js";

/** How a match stood when it was stopped early. */
export function Standings(): VNode {
  const { record } = savedGame.value;
  const { game, names, turns } = withWaiting(progressOf(record), record);
  const played = names.map((_, seat) => turns.filter((turn) => turn.seat === seat).length);
  // Having had no turn yet is no lead.
  const ranks = places(game).map((place, seat) => (played[seat] > 0 ? place : names.length + 1));
  const seats = names.map((_, seat) => seat).sort((a, b) => ranks[a] - ranks[b]);
  const standing = standingColumn(game);
  const uneven = new Set(played.filter((_, seat) => !game.out[seat])).size > 1;
  function rowTitle(seat: number): string {
    const name = shownName(names[seat]);
    if (played[seat] === 0) return name;
    const place = 1 + ranks.filter((rank) => rank < ranks[seat]).length;
    return say("stopped.place", { place, name, out: game.out[seat] });
  }
  return (
    <Page title={say("stopped.title")}>
      <p>
        {sentences(
          say("stopped.noWinner", { round: game.round + 1 }),
          uneven && say("stopped.uneven"),
        )}
      </p>
      <Scroller look="card" label={say("stopped.title")}>
        <table class="table of-names">
          <thead>
            <tr>
              <th scope="col">{say("stopped.player")}</th>
              <th scope="col">{say("stopped.turns")}</th>
              <th scope="col">{say("game.sheet.total")}</th>
              {standing && <th scope="col">{standing.title}</th>}
            </tr>
          </thead>
          <tbody>
            {seats.map((seat) => (
              <tr key={seat}>
                <th scope="row">{rowTitle(seat)}</th>
                <td>{played[seat]}</td>
                <td>{played[seat] > 0 ? scoreText(game.rules, game.totals[seat]) : "–"}</td>
                {standing && <td>{standing.cells[seat]}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <div class="row">
        <RematchButton confirm={() => askToDrop(true)} />
        <Button onClick={() => changeGame(() => ({ stopped: false }))}>
          {say("stopped.carryOnButton")}
        </Button>
        <p class="offers">
          <Offers />
        </p>
      </div>
    </Page>
  );
}
