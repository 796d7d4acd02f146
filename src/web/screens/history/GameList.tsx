import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted, grouped, signed } from "../../../text/words.js";
import { Button } from "../../parts/controls/Button.js";
import { Icon } from "../../parts/controls/Icon.js";
import { Switch } from "../../parts/controls/Switch.js";
import { openReview } from "../../parts/game/AfterGame.js";
import { refresh } from "../../services/history/contents.js";
import type { Standing } from "../../services/history/standings.js";
import { notifyFailure } from "../../services/notices.js";
import { changeHistory, readGames } from "../../services/storage/history/database.js";
import { readStored } from "../../services/storage/history/game.js";
import type { SeatSummary, Summary } from "../../services/storage/history/summary.js";
import { timeWords } from "./dates.js";
import { deleteGames } from "./deletions.js";

const FIRST_GAMES = 10;
const MORE_GAMES = 50;
const SEATS_SHOWN = 4;

async function review(id: string): Promise<void> {
  const [[, stored]] = await readGames([id]);
  const game = readStored(id, stored);
  if (game) return openReview(game.record);
  await changeHistory((changes) => changes.describe(id));
  refresh();
  throw new Error(stored === undefined ? "it has been deleted" : "it is damaged");
}

function figureOf({ chips, turns, total }: SeatSummary): string {
  if (chips !== null) return signed(chips);
  return turns > 0 ? grouped(total) : "–";
}

function GameRow({ game }: { game: Summary }): VNode {
  const { id, headline, seats, rulesName } = game;
  const when = timeWords(game.finishedAt);
  const open = (): unknown =>
    review(id).catch((error: unknown) => notifyFailure("That game cannot be opened", error));
  return (
    <li>
      <button type="button" class="history-game" onClick={open}>
        <span class="spoken-only">Review: </span>
        <b>{headline} </b>
        {seats.length > 1 && (
          <span class="history-seats">
            {seats.slice(0, SEATS_SHOWN).map((seat, index) => (
              <span key={index}>
                <bdi>{seat.name}</bdi> {figureOf(seat)}{" "}
              </span>
            ))}
            {seats.length > SEATS_SHOWN && <span>and {seats.length - SEATS_SHOWN} more </span>}
          </span>
        )}
        <span class="soft">
          {when} · {rulesName}
        </span>
      </button>
      <Button
        look="quiet"
        label={`Delete: ${headline} ${when}`}
        onClick={() => deleteGames([game])}
      >
        <Icon name="bin" />
      </Button>
    </li>
  );
}

/** The games, newest first. With a standing, they can be narrowed to its player and rules. */
export function GameList({ games, standing }: { games: Summary[]; standing?: Standing }): VNode {
  const [narrowed, setNarrowed] = useState(false);
  const [shown, setShown] = useState(FIRST_GAMES);
  const listed =
    narrowed && standing ? [...new Set(standing.played.map(({ game }) => game))] : games;

  function showMore({ currentTarget }: MouseEvent): void {
    // Focus steps back to the last game, so that the next Tab reaches the first of the new ones.
    const rows = (currentTarget as Element).closest("section")?.querySelectorAll("li");
    rows?.[rows.length - 1].querySelector("button")?.focus();
    setShown(shown + MORE_GAMES);
  }

  return (
    <section class="card stack tight">
      <h2>{counted(listed.length, "game")}</h2>
      <p class="soft">Choose one to see its review.</p>
      {standing && (
        <Switch label="Only this player and these rules" on={narrowed} onChange={setNarrowed} />
      )}
      <ol class="history-games">
        {listed.slice(0, shown).map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ol>
      {listed.length > shown && <Button onClick={showMore}>Show more</Button>}
    </section>
  );
}
