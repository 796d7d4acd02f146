import type { VNode } from "preact";
import type { SeatSummary, Summary } from "../../../group/summary.js";
import { rulesOf } from "../../../ledger/summary.js";
import { soloHeadline } from "../../../text/outcome.js";
import { aboutPlayer, shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { scoreText } from "../../../text/score.js";
import { grouped, listOf, signed } from "../../../text/words.js";
import { navigate } from "../../device/address.js";
import { timeWords } from "../../device/dates.js";
import { rulesNameOf } from "../../device/history/summary-rules.js";
import { modeOf } from "../../device/local-game/shared-game.js";
import { attempt } from "../../device/notices.js";
import { changeHistory, readGames } from "../../device/storage/history/database.js";
import { readStored } from "../../device/storage/history/game.js";
import { withPresentNames } from "../../device/storage/renames.js";
import { Button } from "../../ui/controls/Button.js";
import { Icon } from "../../ui/controls/Icon.js";
import { Switch } from "../../ui/controls/Switch.js";
import { openReview } from "../../ui/game/AfterGame.js";
import { refresh } from "./contents.js";
import { deleteGames } from "./deletions.js";
import type { PlayerStats } from "./player-stats.js";
import type { ChangeView, View } from "./view.js";
import { rememberPlace } from "./view.js";

const MORE_GAMES = 50;
const SEATS_SHOWN = 4;

async function openKept(id: string): Promise<void> {
  const [[, stored]] = await readGames([id]);
  const game = readStored(id, stored);
  if (game && modeOf(game.record) === "real-box") {
    return navigate(`sheet/${encodeURIComponent(id)}/edit`);
  }
  if (game) return openReview(withPresentNames(game.record, game.finishedAt));
  await changeHistory((changes) => changes.putSummary(id));
  refresh();
  throw new Error(say(stored === undefined ? "history.game.isDeleted" : "history.game.isDamaged"));
}

function headlineOf(game: Summary): string {
  const { seats, boxShut } = game;
  if (seats.length === 1) {
    return soloHeadline(rulesOf(game), { ...seats[0], rounds: seats[0].turns, shut: boxShut });
  }
  const winners = seats.filter(({ won }) => won).map(({ name }) => name);
  return winners.length === 1
    ? say("outcome.winner", aboutPlayer(winners[0]))
    : say("outcome.sharedWin", { names: listOf(winners.map(shownName)) });
}

function figureOf({ chips, earned, turns, total }: SeatSummary, game: Summary): string {
  if (earned !== undefined) return grouped(earned);
  if (chips !== null) return signed(chips);
  return turns > 0 ? scoreText(rulesOf(game), total) : "–";
}

function GameRow({ game }: { game: Summary }): VNode {
  const { id, seats } = game;
  const [headline, when] = [headlineOf(game), timeWords(game.finishedAt)];
  const rowId = `game-${id}`;
  function open(): void {
    rememberPlace(rowId);
    attempt(say("history.game.cannotOpen"), () => openKept(id));
  }
  return (
    <li>
      <button type="button" id={rowId} class="history-game" onClick={open}>
        <span class="spoken-only">{say("history.game.openLabel")} </span>
        <span>
          <b>{headline} </b>
          {game.isDaily && <span class="history-daily">{say("history.game.dailyMark")}</span>}{" "}
        </span>
        {seats.length > 1 && (
          <span class="history-seats">
            {seats.slice(0, SEATS_SHOWN).map((seat, index) => (
              <span key={index}>
                <bdi>{shownName(seat.name)}</bdi> {figureOf(seat, game)}{" "}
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
        onClick={() => deleteGames([game])}
      >
        <Icon name="bin" />
      </Button>
    </li>
  );
}

interface GameListProps {
  games: Summary[];
  /** The player and rules that the list can be narrowed to. */
  stats?: PlayerStats;
  view: View;
  onChange: ChangeView;
}

/** The games, newest first. */
export function GameList({ games, stats, view, onChange }: GameListProps): VNode {
  const { narrowed, listLength: shown } = view;
  const listed = narrowed && stats ? stats.played.map(({ game }) => game) : games;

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
        {listed.slice(0, shown).map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ol>
      {listed.length > shown && (
        <Button onClick={showMore}>{say("history.list.moreButton")}</Button>
      )}
    </section>
  );
}
