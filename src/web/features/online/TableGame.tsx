import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { spokenCode } from "../../../table/codes.js";
import {
  isToAct,
  MAX_SEATS,
  type Match,
  MIN_SEATS,
  matchRecord,
  memberOf,
  seatOf,
  turnDeadline,
} from "../../../table/state.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { playSound } from "../../device/sound.js";
import { ask } from "../../ui/controls/ask.js";
import { Button } from "../../ui/controls/Button.js";
import { Dialog } from "../../ui/controls/Dialog.js";
import { Icon } from "../../ui/controls/Icon.js";
import { ReviewButton } from "../../ui/game/AfterGame.js";
import { GameScreen } from "../../ui/game/GameScreen.js";
import { Recap } from "../../ui/game/Recap.js";
import { DiceCheck, reportOnDice } from "./DiceCheck.js";
import { Invitation } from "./Invitation.js";
import { type AtTable, Players, TakeOver } from "./Players.js";
import { ReactButton } from "./Reactions.js";
import { SeatButtons } from "./SeatButtons.js";
import { StandIn } from "./StandIn.js";
import { tableSource } from "./source.js";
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

const STOP = {
  title: say("table.stop.question"),
  text: say("table.stop.text"),
  yes: say("table.stop.button"),
  no: say("table.stop.no"),
};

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
  const stop = async (): Promise<unknown> => (await ask(STOP)) && session.tell({ type: "stop" });
  return (
    <Players {...at}>
      <div class="row fill">
        {isSeated && isOver && <ReactButton session={session} />}
        <Button onClick={() => setInviting(true)}>
          {say("invite.button", { code: spokenCode(table.code) })}
        </Button>
        {isSeated && <SeatButtons {...at} />}
        <TakeOver {...at} />
        {isSeated && table.host === session.member.value && !isOver && (
          <Button onClick={stop}>{STOP.yes}</Button>
        )}
      </div>
      {isInviting && (
        <Dialog title={say("invite.title")} onClose={() => setInviting(false)}>
          <Invitation session={session} />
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
  if (match.phase === "playing") return null;
  if (match.phase !== "over") return <Waiting text={say("table.mixing")} />;
  if (isSeated && table.host !== session.member.value) {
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
  const source = useMemo(() => tableSource(session), [session]);
  const visit = session.visit.value;
  const report = useMemo(() => reportOnDice(visit, match), [visit, match]);
  const isOver = match.phase === "over";
  const result = useMemo(() => isOver && matchRecord(match), [isOver]);
  const ownSeat = seatOf(match, session.member.value);
  const isOwnTurn = isToAct(table, session.member.value);
  const isSeated = session.member.value !== null;
  useTurnSignal(isOwnTurn, match.game.round);

  const trouble = describeLink(session);
  const isAboutDice = isOver || report.look === "error";
  const status = isAboutDice ? report.headline : describeTable(session, table, match);
  const deadline = match.seats[match.game.seat].bot
    ? null
    : turnDeadline(table, session.servedSince);
  const panel = (
    <div class="table-status">
      <p role="status" class={trouble ? "error" : report.look}>
        {trouble || status}
      </p>
      <StandIn {...at} />
      {deadline && !trouble && <Countdown until={deadline - session.clockLead} isOwn={isOwnTurn} />}
    </div>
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
      panel={panel}
      offers={result && <Recap record={result} ownSeat={ownSeat >= 0 ? ownSeat : undefined} />}
      mainAction={mainActionFor(at, onLobby)}
      undo={isOver ? lobbyButton : isSeated ? undefined : <span />}
      tool={result ? <ReviewButton record={result} /> : reactButton}
    >
      <TableCard {...at} />
      <DiceCheck visit={visit} match={match} report={report} />
    </GameScreen>
  );
}
