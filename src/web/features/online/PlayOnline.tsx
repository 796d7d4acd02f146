import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { spokenCode, TABLE_CODE_LENGTH } from "../../../table/codes.js";
import { newSecret } from "../../../table/secret.js";
import type { Settings } from "../../../table/state.js";
import { isolated } from "../../../text/direction.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { listOf } from "../../../text/words.js";
import { navigate, type ScreenProps } from "../../device/address.js";
import { type Membership, membershipOf } from "../../device/group/memberships.js";
import { useNeedsInvitation } from "../../device/online/invitation.js";
import { tablesOffered } from "../../device/online/offered.js";
import { beginVisit, lastTableSetUp, visits } from "../../device/online/visits.js";
import { describeCall, describeRivals, waitingTables } from "../../device/online/waiting.js";
import { randomWord } from "../../device/random.js";
import { typedAddress } from "../../device/share/typed-address.js";
import { invitationKey } from "../../device/storage/invitation-key.js";
import { Die } from "../../ui/box/Die.js";
import { Button } from "../../ui/controls/Button.js";
import { Icon } from "../../ui/controls/Icon.js";
import { Page } from "../../ui/controls/Page.js";
import { TextField } from "../../ui/controls/TextField.js";
import { NameField, useSitter } from "./NameField.js";
import { NoTables } from "./NoTables.js";
import { sayRefusal } from "./refusal-messages.js";
import { ChangeRules } from "./SettingsEditor.js";
import { openSocket, type TableSocket } from "./socket.js";
import "./online.css";

function JoinForm(): VNode {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  function join(event: Event): void {
    event.preventDefault();
    const address = typedAddress(typed);
    if (address) navigate(address);
    else setError(say("online.codeLength", { length: TABLE_CODE_LENGTH }));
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

/** The tables at which this device has a seat. Those that wait for it come first, in brass. */
function YourTables(): VNode | null {
  const waiting = waitingTables.value;
  const others = visits.value.filter(
    ({ code, company, isGone }) =>
      company.length > 0 && !isGone && !waiting.some((table) => table.code === code),
  );
  if (waiting.length + others.length === 0) return null;
  const row = (code: string, title: string, note: string, look = ""): VNode => (
    <a key={code} class={`button two-lines ${look}`} href={`#/table/${code}`}>
      <span>
        {title} <small>{note}</small>
      </span>
      <Icon name="forward" />
    </a>
  );
  return (
    <nav class="card stack tight" aria-label={say("online.yourTables")}>
      <h2>{say("online.yourTables")}</h2>
      {waiting.map((call) =>
        row(call.code, describeCall(call), describeRivals(call.rivals), "primary"),
      )}
      {others.map(({ code, company }) =>
        row(code, listOf(company.map(shownName)), say("lobby.title", { code: spokenCode(code) })),
      )}
    </nav>
  );
}

function keepSettings(settings: Settings): boolean {
  lastTableSetUp.update((latest) => ({ ...latest, ...settings }));
  return true;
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
    if (isBusy) return;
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
    <section class="tray stack tight">
      <div class="row spread">
        <h2>{say("online.openTitle")}</h2>
        <span class="pair">
          <Die face={5} />
          <Die face={1} />
        </span>
      </div>
      <p class="soft">{say("online.openNote")}</p>
      {group && <p>{say("group.tableCounts", { group: isolated(group.name) })}</p>}
      <ChangeRules settings={lastTableSetUp.value} onSave={keepSettings} />
      <form class="stack tight" onSubmit={create}>
        <NameField name={sitter.name} onChange={rename} />
        <p class="error" role="alert">
          {error}
        </p>
        <Button look={waitingTables.value.length > 0 ? "big" : "primary big"} unavailable={isBusy}>
          {say("online.openButton")}
        </Button>
      </form>
    </section>
  );
}

/** `rest` may name a group that a new table counts for. */
export function PlayOnline({ rest }: ScreenProps): VNode {
  const group = membershipOf(rest);
  const needsInvitation = useNeedsInvitation() && !group;
  if (!tablesOffered) return <NoTables />;
  return (
    <Page title={say("online.title")}>
      <YourTables />
      {!needsInvitation && <CreateForm key={rest} group={group} />}
      <JoinForm />
      {needsInvitation && <p class="card">{say("invitation.needed")}</p>}
    </Page>
  );
}
