import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MOVE_CODE_LENGTH, spokenCode, TABLE_CODE_LENGTH, tidyCode } from "../../../table/codes.js";
import { newSecret } from "../../../table/fair-dice.js";
import { isolated } from "../../../text/direction.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { listOf } from "../../../text/words.js";
import { navigate, type ScreenProps } from "../../device/address.js";
import { type Membership, membershipOf } from "../../device/group/memberships.js";
import { useNeedsInvitation } from "../../device/online/invitation.js";
import { tablesOffered } from "../../device/online/offered.js";
import { beginVisit, lastTableSetUp, visits } from "../../device/online/visits.js";
import { waitingTables } from "../../device/online/waiting.js";
import { randomWord } from "../../device/random.js";
import { addressIn } from "../../device/share/sent-link.js";
import { invitationKey } from "../../device/storage/invitation-key.js";
import { Button } from "../../ui/controls/Button.js";
import { Page } from "../../ui/controls/Page.js";
import { revealInvalid } from "../../ui/controls/reveal-invalid.js";
import { TextField } from "../../ui/controls/TextField.js";
import { NameField, useSitter } from "./NameField.js";
import { NoTables } from "./NoTables.js";
import { sayRefusal } from "./refusal-messages.js";
import { SettingsEditor } from "./SettingsEditor.js";
import { openSocket, type TableSocket } from "./socket.js";
import "./online.css";

function JoinForm(): VNode {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  function join(event: Event): void {
    event.preventDefault();
    // A whole link may be pasted, and a table's code may be followed by one that moves a seat.
    const address = addressIn(typed);
    const code = tidyCode(address.replace(/^table\//, ""));
    const [table, move] = [code.slice(0, TABLE_CODE_LENGTH), code.slice(TABLE_CODE_LENGTH)];
    if (address.startsWith("invite/")) navigate(address);
    else if (table.length === TABLE_CODE_LENGTH && [0, MOVE_CODE_LENGTH].includes(move.length)) {
      navigate(move ? `table/${table}/${move}` : `table/${table}`);
    } else setError(say("online.codeLength", { length: TABLE_CODE_LENGTH }));
  }
  return (
    <form class="card stack tight" onSubmit={join}>
      <h2>{say("online.joinTitle")}</h2>
      <div class="field-row">
        <TextField
          label={say("online.code")}
          class="code-input"
          dir="ltr"
          autocapitalize="characters"
          spellcheck={false}
          value={typed}
          onChange={setTyped}
        />
        <Button>{say("online.joinButton")}</Button>
      </div>
      <p class="error" role="alert">
        {error}
      </p>
    </form>
  );
}

function YourTables(): VNode | null {
  const seats = visits.value.filter(({ company, isGone }) => company.length > 0 && !isGone);
  if (seats.length === 0) return null;
  return (
    <nav class="card stack tight" aria-label={say("online.yourTables")}>
      <h2>{say("online.backToSeat")}</h2>
      {seats.map(({ code, company }) => (
        <a key={code} class="button your-table" href={`#/table/${code}`}>
          <span translate={false} dir="ltr">
            {spokenCode(code)}
          </span>{" "}
          <small>{listOf(company.map(shownName))}</small>
          {waitingTables.value.some((table) => table.code === code) && (
            <b>{say("online.yourTurn")}</b>
          )}
        </a>
      ))}
    </nav>
  );
}

function CreateForm({ group }: { group?: Membership }): VNode {
  const [error, setError] = useState("");
  const [sitter, rename] = useSitter(group);
  const [isBusy, setBusy] = useState(false);
  const line = useRef<TableSocket | null>(null);
  useEffect(() => () => line.current?.close(), []);

  function fail(cause: string): void {
    line.current?.close();
    setBusy(false);
    setError(cause);
  }

  function create(event: Event): void {
    event.preventDefault();
    if (isBusy || revealInvalid()) return;
    setBusy(true);
    const token = newSecret(randomWord);
    const setUp = { ...lastTableSetUp.peek(), ...sitter };
    line.current = openSocket(
      {
        type: "create",
        token,
        groupKey: group?.key,
        invitationKey: invitationKey.peek(),
        ...setUp,
      },
      {
        hear(message) {
          if (message.type === "refused") fail(sayRefusal(message));
          if (message.type !== "table") return;
          line.current?.close();
          navigate(`table/${beginVisit(message.table.code, token).code}`);
        },
        drop: () => fail(say("online.unreachable")),
      },
    );
  }

  return (
    <form class="card stack tight" onSubmit={create}>
      <h2>{say("online.openTitle")}</h2>
      <p class="soft">{say("online.openNote")}</p>
      {group && <p>{say("group.tableCounts", { group: isolated(group.name) })}</p>}
      <NameField name={sitter.name} onChange={rename} />
      <p class="error" role="alert">
        {error}
      </p>
      <Button look="primary big" unavailable={isBusy}>
        {say("online.openButton")}
      </Button>
    </form>
  );
}

/** `rest` may name a group that a new table counts for. */
export function PlayOnline({ rest }: ScreenProps): VNode {
  const group = membershipOf(rest);
  const needsInvitation = useNeedsInvitation() && !group;
  if (!tablesOffered) return <NoTables />;
  if (needsInvitation) {
    return (
      <Page title={say("online.title")}>
        <YourTables />
        <JoinForm />
        <p class="card">{say("invitation.needed")}</p>
      </Page>
    );
  }
  return (
    <Page title={say("online.title")} wide>
      <div class="set-up">
        <div class="stack">
          <YourTables />
          <JoinForm />
          <CreateForm key={rest} group={group} />
        </div>
        <SettingsEditor
          settings={lastTableSetUp.value}
          onChange={(changes) => lastTableSetUp.update((latest) => ({ ...latest, ...changes }))}
        />
      </div>
    </Page>
  );
}
