import type { VNode } from "preact";
import type { Ledger, Played } from "../../../ledger/ledger.js";
import { rulesOf } from "../../../ledger/summary.js";
import { soloHeadline } from "../../../text/outcome.js";
import { aboutPlayer, shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { standingFigure } from "../../../text/score.js";
import { listOf } from "../../../text/words.js";
import { navigate } from "../../device/address.js";
import { timeWords } from "../../device/dates.js";
import { type KeptGame, withRecords } from "../../device/ledger/kept-games.js";
import { rulesNameOf } from "../../device/ledger/rules-name.js";
import { history } from "../../device/ledger/stored-history.js";
import { modeOf } from "../../device/local-game/shared-game.js";
import { attempt } from "../../device/notices.js";
import { Button } from "../../ui/controls/Button.js";
import { Icon } from "../../ui/controls/Icon.js";
import { Switch } from "../../ui/controls/Switch.js";
import { openReview } from "../../ui/game/AfterGame.js";
import { deleteGames } from "./deletions.js";
import { nameIn, type PlayerStats } from "./player-stats.js";
import { type ChangeView, rememberPlace, type View } from "./view.js";

const MORE_GAMES = 50;
const SEATS_SHOWN = 4;

async function openKept(kept: KeptGame): Promise<void> {
  const [found] = await withRecords([kept]);
  if (!found) {
    await history.read();
    const isDamaged = history.unreadable.includes(kept.game.position);
    throw new Error(say(isDamaged ? "history.game.isDamaged" : "history.game.isDeleted"));
  }
  if (modeOf(found.record) === "real-box") navigate(`sheet/${encodeURIComponent(kept.id)}/edit`);
  else await openReview(found.record);
}

function headlineOf(game: Played, names: readonly string[]): string {
  const { seats, boxShut } = game;
  if (seats.length === 1) {
    const { total, standing, turns } = seats[0];
    const figures = { total: total ?? 0, earned: standing ?? 0, rounds: turns, shut: boxShut };
    return soloHeadline(rulesOf(game), { name: names[0], ...figures });
  }
  const winners = names.filter((_, seat) => seats[seat].won);
  return winners.length === 1
    ? say("outcome.winner", aboutPlayer(winners[0]))
    : say("outcome.sharedWin", { names: listOf(winners.map(shownName)) });
}

function GameRow({ ledger, kept }: { ledger: Ledger; kept: KeptGame }): VNode {
  const { id, game } = kept;
  const { seats } = game;
  const names = seats.map((seat) => nameIn(ledger, seat));
  const [headline, when] = [headlineOf(game, names), timeWords(game.finishedAt)];
  const rowId = `game-${id}`;
  function open(): void {
    rememberPlace(rowId);
    attempt(say("history.game.cannotOpen"), () => openKept(kept));
  }
  return (
    <li>
      <button type="button" id={rowId} class="history-game" onClick={open}>
        <span class="spoken-only">{say("history.game.openLabel")} </span>
        <span>
          <b>{headline} </b>
          {game.daily !== undefined && (
            <span class="history-daily">{say("history.game.dailyMark")}</span>
          )}{" "}
        </span>
        {seats.length > 1 && (
          <span class="history-seats">
            {seats.slice(0, SEATS_SHOWN).map((seat, index) => (
              <span key={index}>
                <bdi>{shownName(names[index])}</bdi> {standingFigure(
                  rulesOf(game),
                  seat.standing,
                )}{" "}
              </span>
            ))}
            {seats.length > SEATS_SHOWN && (
              <span>{say("history.game.morePlayers", { count: seats.length - SEATS_SHOWN })} </span>
            )}
          </span>
        )}
        <span class="soft">
          {when} · {rulesNameOf(game)}
        </span>
      </button>
      <Button
        look="quiet"
        destroys
        label={say("history.game.deleteLabel", { title: headline, when })}
        onClick={() => deleteGames([kept])}
      >
        <Icon name="bin" />
      </Button>
    </li>
  );
}

interface GameListProps {
  ledger: Ledger;
  games: KeptGame[];
  /** The player and rules that the list can be narrowed to. */
  stats?: PlayerStats;
  view: View;
  onChange: ChangeView;
}

/** The games, newest first. */
export function GameList({ ledger, games, stats, view, onChange }: GameListProps): VNode {
  const { narrowed, listLength: shown } = view;
  const listed = narrowed && stats ? stats.played.map(({ kept }) => kept) : games;

  function showMore({ currentTarget }: MouseEvent): void {
    // Focus steps back to the last game, so that the next Tab reaches the first of the new ones.
    const rows = (currentTarget as Element).closest("section")?.querySelectorAll("li");
    rows?.[rows.length - 1].querySelector("button")?.focus();
    onChange({ listLength: shown + MORE_GAMES });
  }

  return (
    <section class="card stack tight">
      <h2>{say("history.list.title", { count: listed.length })}</h2>
      <p class="soft">{say("history.list.help")}</p>
      {stats && (
        <Switch
          label={say("history.list.narrowSwitch")}
          on={narrowed}
          onChange={(on) => onChange({ narrowed: on })}
        />
      )}
      <ol class="history-games">
        {listed.slice(0, shown).map((kept) => (
          <GameRow key={kept.id} ledger={ledger} kept={kept} />
        ))}
      </ol>
      {listed.length > shown && (
        <Button onClick={showMore}>{say("history.list.moreButton")}</Button>
      )}
    </section>
  );
}
