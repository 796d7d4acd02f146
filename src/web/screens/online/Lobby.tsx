import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { spokenCode } from "../../../table/codes.js";
import { MAX_SEATS, MIN_SEATS, memberOf, type Settings } from "../../../table/state.js";
import { isolated } from "../../../text/direction.js";
import { sentence } from "../../../text/words.js";
import { Button } from "../../parts/controls/Button.js";
import { Dialog } from "../../parts/controls/Dialog.js";
import { Page } from "../../parts/controls/Page.js";
import { RulesCard } from "../../parts/game/RulesCard.js";
import { lastTableSetUp } from "../../services/online/visits.js";
import { Invitation } from "./Invitation.js";
import { LastMatch } from "./LastMatch.js";
import { NameField } from "./NameField.js";
import { AddComputer, type AtTable, Players } from "./Players.js";
import { SeatButtons } from "./SeatButtons.js";
import { describeTimer, SettingsEditor } from "./SettingsEditor.js";
import { describeLink } from "./table-status.js";

function SitForm({ session, table }: AtTable): VNode {
  const [error, setError] = useState("");
  if (table.members.length >= MAX_SEATS) {
    return <p class="card">All {MAX_SEATS} seats are taken. Stay here to watch the match.</p>;
  }
  async function sit(event: Event): Promise<void> {
    event.preventDefault();
    const refusal = await session.ask({ type: "sit", name: lastTableSetUp.peek().name });
    setError(refusal ? sentence(refusal.message) : "");
  }
  return (
    <form class="card stack tight" onSubmit={sit}>
      <NameField />
      <p class="error" role="alert">
        {error}
      </p>
      <Button look="primary big">Take a seat</Button>
      <p class="soft">Or just stay here to watch.</p>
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
      <Button onClick={() => setDraft({ rules, turnSeconds })}>Change the rules</Button>
      {draft && (
        <Dialog title="Rules for this table" onClose={() => setDraft(null)}>
          <SettingsEditor settings={draft} onChange={(to) => setDraft({ ...draft, ...to })} />
          <Button look="primary big" onClick={() => save(draft)}>
            Use these rules
          </Button>
        </Dialog>
      )}
    </>
  );
}

function NextStep({ session, table }: AtTable): VNode {
  const isHost = table.host !== null && table.host === session.member.value;
  const isReady = table.members.length >= MIN_SEATS;
  const host = isolated(memberOf(table, table.host)?.name ?? "a host");
  const hostsLine = isReady ? "" : "Waiting for a friend, or add a computer.";
  return (
    <div class="start stack tight">
      <p class="label" role="status">
        {describeLink(session) || (isHost ? hostsLine : `Waiting for ${host} to start.`)}
      </p>
      {isHost && (
        <Button
          look="primary"
          unavailable={!isReady || session.outbox.queue.value.length > 0}
          onClick={() => session.tell({ type: "start" })}
        >
          Start the match
        </Button>
      )}
    </div>
  );
}

/** A table between matches. */
export function Lobby(at: AtTable): VNode {
  const { session, table } = at;
  const isSeated = session.member.value !== null;
  // The key gives focus back to the heading when the form that had it goes.
  return (
    <Page key={isSeated} title={`Table ${spokenCode(table.code)}`} wide>
      <div class="lobby">
        <div class="stack">
          {!isSeated && <SitForm {...at} />}
          {table.match && <LastMatch visit={session.visit.value} match={table.match} />}
          <Players {...at}>{isSeated && <AddComputer {...at} />}</Players>
        </div>
        <div class="stack">
          <section class="card stack tight" aria-label="Invite friends">
            <h2>Invite friends</h2>
            <Invitation session={session} />
          </section>
          <RulesCard rules={table.rules}>
            <p class="soft">{describeTimer(table.turnSeconds)}</p>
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
