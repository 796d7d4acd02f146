import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { spokenCode } from "../../../table/codes.js";
import {
  MAX_SEATS,
  type Match,
  MIN_SEATS,
  matchRecord,
  mayStart,
  memberOf,
  type StopReason,
  silentSeats,
} from "../../../table/state.js";
import { isolated } from "../../../text/direction.js";
import { describeOutcome } from "../../../text/outcome.js";
import { shownName } from "../../../text/player.js";
import { say, sentences } from "../../../text/say.js";
import { membershipOf } from "../../device/group/memberships.js";
import type { Visit } from "../../device/online/visits.js";
import { progressOf } from "../../device/progress.js";
import { Button } from "../../ui/controls/Button.js";
import { NotificationOffer } from "../../ui/controls/Notifications.js";
import { Page } from "../../ui/controls/Page.js";
import { openReview } from "../../ui/game/AfterGame.js";
import { RulesCard } from "../../ui/game/RulesCard.js";
import { ScoreSheet } from "../../ui/game/ScoreSheet.js";
import { DiceCheck, reportOnDice } from "./DiceCheck.js";
import { Invitation } from "./Invitation.js";
import { NameField, useSitter } from "./NameField.js";
import { AddComputer, type AtTable, Players } from "./Players.js";
import { sayRefusal } from "./refusal-messages.js";
import { ChangeRules, describeTimer } from "./SettingsEditor.js";
import { TableOptions } from "./TableOptions.js";
import { Tell } from "./Tell.js";
import { describeLink, namesOf } from "./table-status.js";

function describeEnd(match: Match): string {
  if (!match.stopped)
    return describeOutcome(
      match.game,
      match.seats.map(({ name }) => name),
    ).headline;
  const names = namesOf(silentSeats(match).map((seat) => match.seats[seat]));
  const reasons: Record<StopReason, string> = {
    host: say("table.stopped.host"),
    deserted: say("table.stopped.deserted"),
    "too-long": say("table.stopped.tooLong"),
    "silent-seat": say("table.stopped.silent", { names }),
  };
  return reasons[match.stopped];
}

/** How the table's latest match ended, for the lobby. */
function LastMatch({ visit, match }: { visit: Visit; match: Match }): VNode {
  const record = useMemo(() => matchRecord(match), [match]);
  const report = useMemo(() => reportOnDice(visit, match), [visit, match]);
  const wasPlayed = match.actions.length > 0;
  return (
    <>
      <section class="card stack tight" aria-label={say("table.lastMatch")}>
        <h2>{say("table.lastMatch")}</h2>
        <p role="status">{describeEnd(match)}</p>
        {wasPlayed && (
          <Button onClick={() => openReview(record)}>{say("table.reviewButton")}</Button>
        )}
      </section>
      {wasPlayed && <ScoreSheet progress={progressOf(record)} />}
      {(wasPlayed || silentSeats(match).length === 0) && (
        <DiceCheck visit={visit} match={match} report={report} />
      )}
    </>
  );
}

function SitForm({ session, table }: AtTable): VNode {
  const [error, setError] = useState("");
  const [sitter, rename] = useSitter(membershipOf(table.group));
  if (table.members.length >= MAX_SEATS) {
    return <p>{say("table.full", { seats: MAX_SEATS })}</p>;
  }
  async function sit(event: Event): Promise<void> {
    event.preventDefault();
    const refusal = await session.ask({ type: "sit", ...sitter });
    const advice = refusal?.code === "name-taken" && say("lobby.lostSeat");
    setError(refusal ? sentences(sayRefusal(refusal), advice) : "");
  }
  return (
    <form class="stack tight" onSubmit={sit}>
      <NameField name={sitter.name} onChange={rename} />
      <p class="error" role="alert">
        {error}
      </p>
      <Button look="primary big">{say("table.sit")}</Button>
      <p class="soft">{say("lobby.orWatch")}</p>
    </form>
  );
}

/** Start, or a line that says who will. Someone who is alone has the invitation as their next step. */
function NextStep(at: AtTable): VNode | null {
  const { session, table } = at;
  const trouble = describeLink(session);
  const isNext = session.member.value !== null && table.members.length >= MIN_SEATS;
  if (!isNext && !trouble) return null;
  const canStart = isNext && mayStart(table, session.member.value);
  const host = memberOf(table, table.host);
  const line = host
    ? say("lobby.waitingForHost", { name: shownName(host.name) })
    : say("lobby.noHost");
  return (
    <div class="start stack tight">
      <p class="label" role="status">
        {trouble || (!canStart && line)}
      </p>
      {canStart ? (
        <Button
          look="primary"
          unavailable={session.outbox.queue.value.length > 0}
          onClick={() => session.tell({ type: "start" })}
        >
          {say("lobby.start")}
        </Button>
      ) : (
        <Tell {...at} look="primary" />
      )}
    </div>
  );
}

/** A table between matches. */
export function Lobby(at: AtTable): VNode {
  const { session, table } = at;
  const isSeated = session.member.value !== null;
  const isHost = isSeated && table.host === session.member.value;
  const isAlone = isSeated && table.members.length < MIN_SEATS;
  const group = membershipOf(table.group);
  // The key gives focus back to the heading when the form that had it goes.
  return (
    <Page key={isSeated} title={say("lobby.title", { code: spokenCode(table.code) })} wide>
      <div class="lobby">
        <div class="stack">
          <Players {...at} look="tray">
            {isSeated ? <AddComputer {...at} /> : <SitForm {...at} />}
            {isAlone && <p class="soft">{say("lobby.needsPlayers")}</p>}
            {group && <p>{say("group.tableCounts", { group: isolated(group.name) })}</p>}
          </Players>
          {isSeated && <NotificationOffer />}
          {table.match && <LastMatch visit={session.visit.value} match={table.match} />}
        </div>
        <div class="stack">
          {isSeated && (
            <section class="card stack tight" aria-label={say("invite.title")}>
              <h2>{say("invite.title")}</h2>
              <Invitation session={session} leads={isAlone} />
            </section>
          )}
          <RulesCard rules={table.rules}>
            <p class="soft">{describeTimer(table)}</p>
            {isHost && (
              <ChangeRules
                settings={table}
                onSave={(to) => session.tell({ type: "set-up", ...to })}
              />
            )}
          </RulesCard>
          <TableOptions {...at} />
        </div>
        <NextStep {...at} />
      </div>
    </Page>
  );
}
