import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MOVE_CODE_LENGTH, spokenCode, TABLE_CODE_LENGTH, tidyCode } from "../../../table/codes.js";
import { newSecret } from "../../../table/fair-dice.js";
import { listOf, sentence } from "../../../text/words.js";
import { Button } from "../../parts/controls/Button.js";
import { Page } from "../../parts/controls/Page.js";
import { navigate } from "../../services/address.js";
import { tablesOffered } from "../../services/online/offered.js";
import { openSocket, type TableSocket } from "../../services/online/socket.js";
import { beginVisit, lastTableSetUp, visits } from "../../services/online/visits.js";
import { randomWord } from "../../services/random.js";
import { NameField } from "./NameField.js";
import { NoTables } from "./NoTables.js";
import { SettingsEditor } from "./SettingsEditor.js";
import "./online.css";

function JoinForm(): VNode {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  function join(event: Event): void {
    event.preventDefault();
    // A whole link may be pasted, and a table's code may be followed by one that moves a seat.
    const code = tidyCode(typed.replace(/^.*#\/table\//, ""));
    const [table, move] = [code.slice(0, TABLE_CODE_LENGTH), code.slice(TABLE_CODE_LENGTH)];
    if (table.length === TABLE_CODE_LENGTH && [0, MOVE_CODE_LENGTH].includes(move.length)) {
      navigate(move ? `table/${table}/${move}` : `table/${table}`);
    } else setError(`A table’s code has ${TABLE_CODE_LENGTH} letters and digits.`);
  }
  return (
    <form class="card stack tight" onSubmit={join}>
      <h2>Join a table</h2>
      <div class="field-row">
        <label class="field">
          <span class="label">Table code</span>
          <input
            type="text"
            class="code-input"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Button>Join</Button>
      </div>
      <p class="error" role="alert">
        {error}
      </p>
    </form>
  );
}

function YourTables(): VNode | null {
  const seats = visits.value.filter(({ company }) => company.length > 0).slice(0, 5);
  if (seats.length === 0) return null;
  return (
    <nav class="card stack tight" aria-label="Your tables">
      <h2>Back to your seat</h2>
      {seats.map(({ code, company }) => (
        <a key={code} class="button your-table" href={`#/table/${code}`}>
          {spokenCode(code)} <small>{listOf(company)}</small>
        </a>
      ))}
    </nav>
  );
}

function CreateForm(): VNode {
  const [error, setError] = useState("");
  const [isBusy, setBusy] = useState(false);
  const line = useRef<TableSocket | null>(null);
  useEffect(() => () => line.current?.close(), []);

  function fail(cause: string): void {
    line.current?.close();
    setBusy(false);
    setError(sentence(cause));
  }

  function create(event: Event): void {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    const token = newSecret(randomWord);
    line.current = openSocket(
      { type: "create", token, ...lastTableSetUp.peek() },
      {
        hear(message) {
          if (message.type === "refused") fail(message.message);
          if (message.type !== "table") return;
          line.current?.close();
          navigate(`table/${beginVisit(message.table.code, token).code}`);
        },
        drop: () => fail("the server cannot be reached, so check the connection and try again"),
      },
    );
  }

  return (
    <form class="card stack tight" onSubmit={create}>
      <h2>Open a new table</h2>
      <p class="soft">
        You get a link and a code for up to seven friends. Nobody needs an account.
      </p>
      <NameField />
      <p class="error" role="alert">
        {error}
      </p>
      <Button look="primary big" unavailable={isBusy}>
        Open the table
      </Button>
    </form>
  );
}

export function PlayOnline(): VNode {
  if (!tablesOffered) return <NoTables />;
  return (
    <Page title="Play online" wide>
      <div class="set-up">
        <div class="stack">
          <YourTables />
          <JoinForm />
          <CreateForm />
        </div>
        <SettingsEditor
          settings={lastTableSetUp.value}
          onChange={(changes) => lastTableSetUp.update((latest) => ({ ...latest, ...changes }))}
        />
      </div>
    </Page>
  );
}
