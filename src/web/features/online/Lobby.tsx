import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { spokenCode } from "../../../table/codes.js";
import {
  MAX_SEATS,
  type Match,
  MIN_SEATS,
  matchRecord,
  memberOf,
  type Settings,
  type StopReason,
  silentSeats,
} from "../../../table/state.js";
import { isolated } from "../../../text/direction.js";
import { describeOutcome } from "../../../text/outcome.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { membershipOf } from "../../device/group/memberships.js";
import type { Visit } from "../../device/online/visits.js";
import { progressOf } from "../../device/progress.js";
import { Button } from "../../ui/controls/Button.js";
import { Dialog } from "../../ui/controls/Dialog.js";
import { Page } from "../../ui/controls/Page.js";
import { revealInvalid } from "../../ui/controls/reveal-invalid.js";
import { openReview } from "../../ui/game/AfterGame.js";
import { RulesCard } from "../../ui/game/RulesCard.js";
import { ScoreSheet } from "../../ui/game/ScoreSheet.js";
import { DiceCheck, reportOnDice } from "./DiceCheck.js";
import { Invitation } from "./Invitation.js";
import { NameField, useSitter } from "./NameField.js";
import { AddComputer, type AtTable, Players, TakeOver } from "./Players.js";
import { sayRefusal } from "./refusal-messages.js";
import { SeatButtons } from "./SeatButtons.js";
import { describeTimer, SettingsEditor } from "./SettingsEditor.js";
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
    return <p class="card">{say("table.full", { seats: MAX_SEATS })}</p>;
  }
  async function sit(event: Event): Promise<void> {
    event.preventDefault();
    const refusal = await session.ask({ type: "sit", ...sitter });
    setError(refusal ? sayRefusal(refusal) : "");
  }
  return (
    <form class="card stack tight" onSubmit={sit}>
      <NameField name={sitter.name} onChange={rename} />
      <p class="error" role="alert">
        {error}
      </p>
      <Button look="primary big">{say("table.sit")}</Button>
      <p class="soft">{say("lobby.orWatch")}</p>
    </form>
  );
}

function ChangeRules({ session, table }: AtTable): VNode {
  const [draft, setDraft] = useState<Settings | null>(null);
  const { rules, turnSeconds } = table;
  const save = async (settings: Settings): Promise<unknown> =>
    (await session.tell({ type: "set-up", ...settings })) && setDraft(null);
  return (
    <>
      <Button onClick={() => setDraft({ rules, turnSeconds })}>{say("lobby.changeRules")}</Button>
      {draft && (
        <Dialog title={say("lobby.rulesTitle")} onClose={() => setDraft(null)}>
          <SettingsEditor settings={draft} onChange={(to) => setDraft({ ...draft, ...to })} />
          <Button look="primary big" onClick={() => revealInvalid() || save(draft)}>
            {say("lobby.useRules")}
          </Button>
        </Dialog>
      )}
    </>
  );
}

function NextStep({ session, table }: AtTable): VNode {
  const isHost = table.host !== null && table.host === session.member.value;
  const isReady = table.members.length >= MIN_SEATS;
  const host = memberOf(table, table.host);
  const hostsLine = isReady ? "" : say("lobby.needsPlayers");
  const guestsLine = host
    ? say("lobby.waitingForHost", { name: shownName(host.name) })
    : say("lobby.noHost");
  return (
    <div class="start stack tight">
      <p class="label" role="status">
        {describeLink(session) || (isHost ? hostsLine : guestsLine)}
      </p>
      <TakeOver session={session} table={table} />
      {isHost && (
        <Button
          look="primary"
          unavailable={!isReady || session.outbox.queue.value.length > 0}
          onClick={() => session.tell({ type: "start" })}
        >
          {say("lobby.start")}
        </Button>
      )}
    </div>
  );
}

/** A table between matches. */
export function Lobby(at: AtTable): VNode {
  const { session, table } = at;
  const isSeated = session.member.value !== null;
  const group = membershipOf(table.group);
  // The key gives focus back to the heading when the form that had it goes.
  return (
    <Page key={isSeated} title={say("lobby.title", { code: spokenCode(table.code) })} wide>
      <div class="lobby">
        <div class="stack">
          {!isSeated && <SitForm {...at} />}
          {table.match && <LastMatch visit={session.visit.value} match={table.match} />}
          <Players {...at}>{isSeated && <AddComputer {...at} />}</Players>
        </div>
        <div class="stack">
          <section class="card stack tight" aria-label={say("invite.title")}>
            <h2>{say("invite.title")}</h2>
            <Invitation session={session} />
            {group && <p>{say("group.tableCounts", { group: isolated(group.name) })}</p>}
          </section>
          <RulesCard rules={table.rules}>
            <p class="soft">{describeTimer(table)}</p>
            {isSeated && table.host === session.member.value && <ChangeRules {...at} />}
          </RulesCard>
          {isSeated && (
            <div class="row fill">
              <SeatButtons {...at} />
            </div>
          )}
        </div>
        <NextStep {...at} />
      </div>
    </Page>
  );
}
