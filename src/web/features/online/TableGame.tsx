import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { spokenCode } from "../../../table/codes.js";
import {
  isCoveredTurn,
  isToAct,
  MAX_SEATS,
  type Match,
  MIN_SEATS,
  matchRecord,
  mayStart,
  memberOf,
  seatOf,
  turnDeadline,
  waits,
} from "../../../table/state.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { playSound } from "../../device/sound.js";
import { Button } from "../../ui/controls/Button.js";
import { Dialog } from "../../ui/controls/Dialog.js";
import { Icon } from "../../ui/controls/Icon.js";
import { NotificationOffer } from "../../ui/controls/Notifications.js";
import { ReviewButton } from "../../ui/game/AfterGame.js";
import { GameScreen } from "../../ui/game/GameScreen.js";
import { Recap } from "../../ui/game/Recap.js";
import { DiceCheck, reportOnDice } from "./DiceCheck.js";
import { Invitation } from "./Invitation.js";
import { useReplay } from "./missed-turns.js";
import { type AtTable, Players } from "./Players.js";
import { ReactButton } from "./Reactions.js";
import { StandIn } from "./StandIn.js";
import { tableSource } from "./source.js";
import { TableOptions } from "./TableOptions.js";
import { awaitedAway, Tell } from "./Tell.js";
import { describeLink, describeTable } from "./table-status.js";

const HURRY_SECONDS = 10;

/** The seconds left until a time on this device's clock. */
function Countdown({ until, isOwn }: { until: number; isOwn: boolean }): VNode {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Math.ceil((until - Date.now()) / 1000)), 200);
    return () => clearInterval(timer);
  }, [until]);
  const left = Math.max(0, Math.ceil((until - Date.now()) / 1000));
  const isShort = left <= HURRY_SECONDS;
  return (
    <>
      <span
        class={isShort ? "countdown error" : "countdown"}
        role="timer"
        aria-label={say("table.timeLeft")}
      >
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
      </span>
      <span class="spoken-only" role="status">
        {isOwn && isShort && say("table.timeNearlyUp")}
      </span>
    </>
  );
}

type InMatch = AtTable & { match: Match };

/** The last roll of the turn before is heard out first. */
const CHIME_DELAY_MS = 900;

/** Calls a player who is looking elsewhere: a chime, and the tab's title. */
function useTurnSignal(isOwnTurn: boolean, round: number): void {
  useEffect(() => {
    if (!isOwnTurn) return undefined;
    const { title } = document;
    document.title = say("table.yourTurnTab");
    const chime = setTimeout(() => playSound("chime"), CHIME_DELAY_MS);
    return () => {
      clearTimeout(chime);
      document.title = title;
    };
  }, [isOwnTurn, round]);
}

function TableCard({ match, ...at }: InMatch): VNode {
  const { session, table } = at;
  const [isInviting, setInviting] = useState(false);
  const isSeated = session.member.value !== null;
  const isOver = match.phase === "over";
  const { connected } = session.presence.value;
  const isAnyAway = table.members.some(({ id, bot }) => !bot && !connected.includes(id));
  return (
    <Players {...at} look="card">
      <div class="row fill">
        {isOver && <Tell {...at} />}
        {isSeated && isOver && <ReactButton session={session} />}
        <Button onClick={() => setInviting(true)}>
          {say("invite.button", { code: spokenCode(table.code) })}
        </Button>
        <TableOptions {...at} />
      </div>
      {!isSeated && isAnyAway && <p class="soft">{say("lobby.lostSeat")}</p>}
      {isInviting && (
        <Dialog title={say("invite.title")} onClose={() => setInviting(false)}>
          <Invitation session={session} leads />
        </Dialog>
      )}
    </Players>
  );
}

function Waiting({ text }: { text: string }): VNode {
  return <p class="waiting">{text}</p>;
}

function mainActionFor({ session, table, match }: InMatch, onLobby: () => void): VNode | null {
  const isSeated = session.member.value !== null;
  const isFull = table.members.length >= MAX_SEATS;
  if (!isSeated && (isFull || match.phase !== "over")) {
    return <Waiting text={say(isFull ? "table.watchingFull" : "table.watching")} />;
  }
  const isHeldUp =
    waits(table) && !isCoveredTurn(match) && awaitedAway({ session, table }).length > 0;
  if (isHeldUp && match.phase !== "over")
    return <Tell session={session} table={table} look="primary" />;
  if (match.phase === "playing") return null;
  if (match.phase !== "over") return <Waiting text={say("table.mixing")} />;
  if (isSeated && !mayStart(table, session.member.value)) {
    const name = memberOf(table, table.host)?.name;
    return (
      <Waiting
        text={
          name
            ? say("table.namedHostRematches", { name: shownName(name) })
            : say("table.hostRematches")
        }
      />
    );
  }
  const canRematch = isSeated && table.members.length >= MIN_SEATS;
  return (
    <Button
      look="primary"
      keys="space"
      destroys
      unavailable={session.outbox.queue.value.length > 0}
      onClick={canRematch ? () => session.tell({ type: "start" }) : onLobby}
    >
      {say(canRematch ? "table.rematch" : isSeated ? "invite.title" : "table.sit")}
    </Button>
  );
}

/** A table's match on the game screen. Give each match its own `key`. */
export function TableGame({ onLobby, ...at }: InMatch & { onLobby: () => void }): VNode {
  const { session, table, match } = at;
  const replay = useReplay(session);
  const source = useMemo(() => tableSource(session, replay), [session, replay]);
  const isReplaying = replay.step.value !== undefined;
  const visit = session.visit.value;
  const report = useMemo(() => reportOnDice(visit, match), [visit, match]);
  const isOver = match.phase === "over" && !isReplaying;
  const result = useMemo(() => isOver && matchRecord(match), [isOver]);
  const ownSeat = seatOf(match, session.member.value);
  const isOwnTurn = isToAct(table, session.member.value) && !isReplaying;
  const isSeated = session.member.value !== null;
  useTurnSignal(isOwnTurn, match.game.round);

  const trouble = describeLink(session);
  const isAboutDice = isOver || report.look === "error";
  const status = isAboutDice ? report.headline : describeTable(session, table, match);
  const deadline = match.seats[match.game.seat].bot
    ? null
    : turnDeadline(table, session.servedSince);
  const offer = !isReplaying && awaitedAway(at).length > 0 && <NotificationOffer />;
  const panel = (
    <>
      <div class="table-status">
        <p role="status" class={trouble ? "error" : report.look}>
          {trouble || (isReplaying ? say("table.missed") : status)}
        </p>
        {!isReplaying && <StandIn {...at} />}
        {deadline && !trouble && (
          <Countdown until={deadline - session.clockLead} isOwn={isOwnTurn} />
        )}
      </div>
      {!isOver && offer}
    </>
  );
  const lobbyButton = (
    <Button look="tool" onClick={onLobby}>
      <Icon name="back" />
      {say("table.lobbyButton")}
    </Button>
  );
  const reactButton = isSeated && <ReactButton session={session} look="tool" />;

  return (
    <GameScreen
      source={source}
      earlierWins={(replay.step.value?.match ?? match).earlierWins}
      panel={panel}
      offers={result && <Recap record={result} ownSeat={ownSeat >= 0 ? ownSeat : undefined} />}
      mainAction={
        isReplaying ? (
          <Button keys="space" onClick={replay.skip}>
            <span>{say("table.skip")}</span>
          </Button>
        ) : (
          mainActionFor(at, onLobby)
        )
      }
      opensNextBox={isOwnTurn && replay.caughtUpAt.value === match.actions.length}
      undo={isOver ? lobbyButton : isSeated ? undefined : <span />}
      tool={result ? <ReviewButton record={result} /> : reactButton}
    >
      {isOver && offer}
      <TableCard {...at} />
      <DiceCheck visit={visit} match={match} report={report} />
    </GameScreen>
  );
}
