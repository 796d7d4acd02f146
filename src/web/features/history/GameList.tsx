import type { VNode } from "preact";
import type { Ledger } from "../../../ledger/ledger.js";
import { say } from "../../../text/say.js";
import { navigate } from "../../device/address.js";
import { timeWords } from "../../device/dates.js";
import { type KeptGame, withRecords } from "../../device/ledger/kept-games.js";
import { history } from "../../device/ledger/stored-history.js";
import { modeOf } from "../../device/local-game/shared-game.js";
import { attempt } from "../../device/notices.js";
import { Button } from "../../ui/controls/Button.js";
import { Icon } from "../../ui/controls/Icon.js";
import { Switch } from "../../ui/controls/Switch.js";
import { openReview } from "../../ui/game/AfterGame.js";
import { GameLine, keptLine, MoreRow } from "../../ui/results/GameLine.js";
import { deleteGames } from "./deletions.js";
import type { PlayerStats } from "./player-stats.js";
import { type ChangeView, rememberPlace, type View } from "./view.js";

const MORE_GAMES = 50;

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

function GameRow({ ledger, kept }: { ledger: Ledger; kept: KeptGame }): VNode {
  const { id, game } = kept;
  const line = keptLine(ledger, game);
  const rowId = `game-${id}`;
  function open(): void {
    rememberPlace(rowId);
    attempt(say("history.game.cannotOpen"), () => openKept(kept));
  }
  return (
    <li>
      <button type="button" id={rowId} class="history-game" onClick={open}>
        <span class="spoken-only">{say("history.game.openLabel")} </span>
        <GameLine {...line} />
      </button>
      <Button
        look="quiet"
        destroys
        label={say("history.game.deleteLabel", {
          title: line.headline,
          when: timeWords(game.finishedAt),
        })}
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
      <ol class="result-list">
        {listed.slice(0, shown).map((kept) => (
          <GameRow key={kept.id} ledger={ledger} kept={kept} />
        ))}
        {listed.length > shown && (
          <MoreRow onMore={() => onChange({ listLength: shown + MORE_GAMES })} />
        )}
      </ol>
    </section>
  );
}
