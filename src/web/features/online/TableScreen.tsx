import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { TABLE_CODE_LENGTH, tidyCode } from "../../../table/codes.js";
import { seatOf } from "../../../table/state.js";
import { say } from "../../../text/say.js";
import { navigate, type ScreenProps } from "../../device/address.js";
import { notify } from "../../device/notices.js";
import { reloadNewest } from "../../device/offline/releases.js";
import { tablesOffered } from "../../device/online/offered.js";
import { Button } from "../../ui/controls/Button.js";
import { NewerRelease } from "../../ui/controls/NewerRelease.js";
import { Page } from "../../ui/controls/Page.js";
import { sessionAt } from "./current-table.js";
import { Lobby } from "./Lobby.js";
import { NoTables } from "./NoTables.js";
import type { AtTable } from "./Players.js";
import { Remarks } from "./Reactions.js";
import { sayRefusal } from "./refusal-messages.js";
import { TableGame } from "./TableGame.js";
import "./online.css";

/** The cause may be that the server has moved on to a newer release. */
async function tryAgain(): Promise<void> {
  if (!(await reloadNewest())) notify({ text: say("offline.shared"), failure: "reload" });
}

function TurnedAway({ cause }: { cause: string }): VNode {
  return (
    <Page title={say("table.cannotOpen")}>
      <p>{cause}</p>
      <NewerRelease />
      <div class="row">
        <a class="button primary" href="#/online">
          {say("online.title")}
        </a>
        <Button onClick={tryAgain}>{say("table.tryAgain")}</Button>
      </div>
    </Page>
  );
}

/** A result stays on show for those who played or watched the match, until they move on. */
function LobbyOrGame(at: AtTable): VNode {
  const { match } = at.table;
  const watched = useRef(0);
  const [dismissed, setDismissed] = useState(0);
  if (match && match.phase !== "over") watched.current = match.id;
  const wasThere =
    match && (watched.current === match.id || seatOf(match, at.session.member.value) >= 0);
  const shown = wasThere && !match.stopped && dismissed !== match.id ? match : null;
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [shown?.id]);
  if (!shown) return <Lobby {...at} />;
  return <TableGame key={shown.id} {...at} match={shown} onLobby={() => setDismissed(shown.id)} />;
}

function Stay({ code, move }: { code: string; move: string }): VNode {
  const [session] = useState(() => sessionAt(code));
  const table = session.table.value;
  const hasArrived = table !== null;

  useEffect(() => {
    if (!move || !hasArrived) return;
    navigate(`table/${code}`, { replace: true });
    void session.ask({ type: "claim-seat", code: move }).then((refused) => {
      const text = refused ? sayRefusal(refused) : say("table.seatMovedHere");
      notify({ text, brief: !refused, failure: "claim-seat" });
    });
  }, [move, hasArrived]);

  if (session.failure.value) return <TurnedAway cause={session.failure.value} />;
  if (!table) {
    return (
      <Page title={say("table.finding")}>
        <p role="status">{session.link.value === "down" && say("table.unreachable")}</p>
      </Page>
    );
  }
  return (
    <>
      <LobbyOrGame session={session} table={table} />
      <Remarks session={session} />
    </>
  );
}

/** `rest` is a table's code, and after it perhaps a code that moves a seat to this device. */
export function TableScreen({ rest }: ScreenProps): VNode {
  if (!tablesOffered) return <NoTables />;
  const [code, move = ""] = rest.replaceAll("%20", "").split("/").map(tidyCode);
  if (code.length !== TABLE_CODE_LENGTH) return <TurnedAway cause={say("refusal.no-such-table")} />;
  return <Stay key={code} code={code} move={move} />;
}
