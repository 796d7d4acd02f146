import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { say } from "../../../text/say.js";
import { Page } from "../../ui/controls/Page.js";
import { Backup } from "./Backup.js";
import { type Contents, contents, isSlow, openHistory } from "./contents.js";
import { FigureTiles, Trends } from "./Figures.js";
import { GameList } from "./GameList.js";
import { Level } from "./Level.js";
import { Pickers } from "./Pickers.js";
import { firstOwnPlayer, type PlayerStats, statsByPlayer } from "./player-stats.js";
import { Rivals } from "./Rivals.js";
import { type ChangeView, useView } from "./view.js";
import "./history.css";
import { Button } from "../../ui/controls/Button.js";
import { Icon } from "../../ui/controls/Icon.js";
import { PlayerDialog } from "../../ui/players/PlayerDialog.js";
import { countUndoable, undoDeletions } from "./deletions.js";

interface RenameButtonProps {
  chosen: PlayerStats;
  onChange: ChangeView;
}

function RenameButton({ chosen, onChange }: RenameButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="row">
      <Button unavailable={chosen.bot !== null} onClick={() => setOpen(true)}>
        {say("players.title")}
      </Button>
      {isOpen && (
        <PlayerDialog
          name={chosen.name}
          onRenamed={(person) => onChange({ player: String(person), rulesKey: chosen.rulesKey })}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}

/** Counts the deleted games, and brings them all back. It takes `contents`, which is new at each change. */
function UndoBar({ contents }: { contents: Contents }): VNode {
  const bar = useRef<HTMLDivElement>(null);
  const count = countUndoable(contents.ledger);
  const before = useRef(count);
  useEffect(() => {
    // The button that was pressed has gone, and focus would go with it.
    const next = count > 0 ? bar.current?.querySelector("button") : document.querySelector("h1");
    if (count !== before.current) next?.focus({ preventScroll: true });
    before.current = count;
  }, [count]);
  return (
    <div ref={bar} class={count > 0 ? "notice history-undo" : "spoken-only"}>
      <p role="status">{count > 0 && say("history.deleted", { count })}</p>
      {count > 0 && (
        <Button onClick={undoDeletions}>
          <Icon name="undo" />
          {say("history.undoButton")}
        </Button>
      )}
    </div>
  );
}

function Games({ ledger, games }: Contents): VNode {
  const allStats = useMemo(() => statsByPlayer(ledger, games), [games]);
  const [view, changeView] = useView();
  // At first, and if the chosen one's games are deleted: the person who played here last.
  const chosen =
    allStats.find((one) => one.player === view.player && one.rulesKey === view.rulesKey) ??
    firstOwnPlayer(allStats) ??
    allStats[0];
  return (
    <div class="stack columns">
      <div class="stack">
        <Pickers
          allStats={allStats}
          chosen={chosen}
          onChoose={({ player, rulesKey }) => changeView({ player, rulesKey })}
        />
        <FigureTiles stats={chosen} />
        <RenameButton chosen={chosen} onChange={changeView} />
        {!chosen.bot && <Level ledger={ledger} stats={chosen} />}
        <Trends stats={chosen} />
        <Rivals ledger={ledger} games={games} allStats={allStats} chosen={chosen} />
      </div>
      <GameList
        ledger={ledger}
        games={games}
        stats={allStats.length > 1 ? chosen : undefined}
        view={view}
        onChange={changeView}
      />
    </div>
  );
}

function NoGames(): VNode {
  return (
    <section class="card stack tight history-plain">
      <h2>{say("history.empty.title")}</h2>
      <p>{say("history.empty.text")}</p>
      <div class="row">
        <a class="button primary" href="#/">
          {say("history.empty.playButton")}
        </a>
      </div>
    </section>
  );
}

function Unavailable({ error }: { error: Error }): VNode {
  return (
    <p class="card" role="alert">
      {error.name === "VersionError"
        ? say("history.newerRelease")
        : error.name === "AbortError"
          ? say("history.noRoom")
          : say("history.blocked")}
    </p>
  );
}

/** Every finished game on this device, and what they add up to. */
export function History(): VNode {
  useLayoutEffect(openHistory, []);
  const held = contents.value;
  return (
    <Page title={say("history.title")} wide>
      {isSlow.value && <p role="status">{say("history.mending")}</p>}
      {held instanceof Error && <Unavailable error={held} />}
      {held && !(held instanceof Error) && (
        <>
          {held.games.length > 0 ? <Games {...held} /> : <NoGames />}
          <div class="row">
            <a class="button" href="#/review">
              <Icon name="trend" />
              {say("review.picker.title")}
            </a>
          </div>
          <Backup {...held} />
          <UndoBar contents={held} />
        </>
      )}
    </Page>
  );
}
