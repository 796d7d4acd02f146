import type { VNode } from "preact";
import type { ResultChange } from "../../../../group/api.js";
import { lastChange } from "../../../../ledger/ledger.js";
import { say } from "../../../../text/say.js";
import { timeWords } from "../../../device/dates.js";
import { sayGroupRefusal } from "../../../device/group/refusal-messages.js";
import { waitingFor } from "../../../device/group/unsent.js";
import type { Outgoing } from "../../../device/ledger/database.js";
import { outbox, sendWaiting } from "../../../device/ledger/device.js";
import { resultIn } from "../../../device/ledger/outbox.js";
import { Button } from "../../../ui/controls/Button.js";
import { type InGroup, tryChange, useLatest } from "../session.js";
import { VersionLine } from "./VersionLine.js";
import { type Version, versionAfter } from "./versions.js";

function sendAgain(entry: Outgoing<ResultChange>, seen?: string): unknown {
  return tryChange(() => outbox.insist(entry, seen).then(sendWaiting));
}

function drop(entry: Outgoing): unknown {
  return tryChange(() => outbox.drop(entry));
}

/** A change that the group would not take. If another came first, its author chooses between them. */
function Refused({ group, entry }: InGroup & { entry: Outgoing<ResultChange> }): VNode | null {
  const { change, refusal } = entry;
  const query = { id: String(resultIn(change)) };
  const found = useLatest(group, "GET api/group/results", { query });
  if (found === undefined && refusal?.code === "stale") return null;
  const held = found?.results.at(0);
  const mine = versionAfter({ ...change, by: change.by ?? group.me?.id }, held?.changes);
  const lineOf = (version: Version): VNode => (
    <VersionLine group={group} version={version} when={timeWords(version.game.playedAt)} />
  );
  const own = mine && lineOf({ ...mine, role: group.view.role });
  if (refusal?.code === "stale" && held) {
    const theirs = lastChange(held);
    return (
      <section class="card stack tight group-narrow" aria-label={say("group.conflict.title")}>
        <h2>{say("group.conflict.title")}</h2>
        <div class="group-versions">
          <h3>{say("group.conflict.theirs")}</h3>
          {lineOf(theirs)}
          <Button destroys onClick={() => drop(entry)}>
            {say("group.conflict.keepTheirsButton")}
          </Button>
          <h3>{say("group.conflict.mine")}</h3>
          {own ?? <span />}
          <Button destroys onClick={() => sendAgain(entry, theirs.id)}>
            {say("group.conflict.keepMineButton")}
          </Button>
        </div>
      </section>
    );
  }
  return (
    <section class="card stack tight group-narrow">
      <p class="error" role="alert">
        {refusal && sayGroupRefusal(refusal)}
      </p>
      {own}
      <div class="row">
        <Button destroys onClick={() => drop(entry)}>
          {say("group.waiting.dropButton")}
        </Button>
        <Button look="quiet" onClick={() => sendAgain(entry)}>
          {say("group.waiting.againButton")}
        </Button>
      </div>
    </section>
  );
}

/** What this device has yet to send. Nothing leaves it unless the server has it, or someone drops it. */
export function Waiting({ group }: InGroup): VNode {
  const all = waitingFor(group.view.id);
  const refused = all.filter(({ refusal }) => refusal);
  const results = new Set(all.map(({ change }) => resultIn(change)));
  for (const { change } of refused) results.delete(resultIn(change));
  return (
    <>
      {/* With a connection a change is gone in a moment, and the page must not jump for it. */}
      {group.isOffline && results.size > 0 && (
        <section class="card row spread group-narrow">
          <p role="status">{say("group.waiting.count", { count: results.size })}</p>
          <Button onClick={sendWaiting}>{say("group.waiting.sendButton")}</Button>
        </section>
      )}
      {refused.map((entry) => (
        <Refused key={entry.key} group={group} entry={entry} />
      ))}
    </>
  );
}
