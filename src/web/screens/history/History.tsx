import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Page } from "../../parts/controls/Page.js";
import { type Contents, closeHistory, contents, refresh } from "../../services/history/contents.js";
import { type Standing, standingsOf } from "../../services/history/standings.js";
import { GameList } from "./GameList.js";
import { Keeping } from "./Keeping.js";
import { Pickers } from "./Pickers.js";
import { Rivals, Tray } from "./Results.js";
import { Trends } from "./Trends.js";
import { UndoBar } from "./UndoBar.js";
import "./history.css";

function Games({ games }: Pick<Contents, "games">): VNode {
  const standings = useMemo(() => standingsOf(games), [games]);
  const [wanted, setWanted] = useState<Standing>();
  // At first, and if the chosen one's games are deleted: the person who played last.
  const chosen =
    standings.find((one) => one.player === wanted?.player && one.rulesKey === wanted.rulesKey) ??
    standings.find(({ bot }) => !bot) ??
    standings[0];
  return (
    <div class="history-columns">
      <div class="stack">
        <Pickers standings={standings} chosen={chosen} onChoose={setWanted} />
        <Tray standing={chosen} />
        <Trends standing={chosen} />
        <Rivals standings={standings} chosen={chosen} />
      </div>
      <GameList games={games} standing={standings.length > 1 ? chosen : undefined} />
    </div>
  );
}

function NoGames(): VNode {
  return (
    <section class="card stack tight">
      <h2>No games yet</h2>
      <p>Each game that you finish is kept here, with your scores and how your play improves.</p>
      <div class="row">
        <a class="button primary" href="#/">
          Play a game
        </a>
      </div>
    </section>
  );
}

function Unavailable({ error }: { error: Error }): VNode {
  return (
    <p class="card" role="alert">
      {error.name === "VersionError"
        ? "A newer release has stored this history, and nothing in it is lost. Update the game to see it."
        : "This browser’s storage is blocked, so no history can be kept. You can still play."}
    </p>
  );
}

/** Every finished game on this device, and what they add up to. */
export function History(): VNode {
  useLayoutEffect(() => {
    // Another tab may have finished a game while this one was hidden.
    const onReturn = (): unknown => document.hidden || refresh();
    refresh();
    document.addEventListener("visibilitychange", onReturn);
    return () => {
      document.removeEventListener("visibilitychange", onReturn);
      closeHistory();
    };
  }, []);
  const held = contents.value;
  return (
    <Page title="History" wide>
      {held instanceof Error && <Unavailable error={held} />}
      {held && !(held instanceof Error) && (
        <>
          {held.games.length > 0 ? <Games games={held.games} /> : <NoGames />}
          <Keeping {...held} />
          <UndoBar />
        </>
      )}
    </Page>
  );
}
