import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { BOT_NAMES } from "../../../record/default-names.js";
import { BOT_LEVELS, type BotLevel } from "../../../rules/players.js";
import { MAX_SEATS, type Member, matchUnderWay, type Table } from "../../../table/state.js";
import { BOT_LINES } from "../../../text/rule-guide.js";
import { counted } from "../../../text/words.js";
import { ask } from "../../parts/controls/ask.js";
import { Button } from "../../parts/controls/Button.js";
import { Icon } from "../../parts/controls/Icon.js";
import type { Session } from "../../services/online/session.js";

/** What every part of a table's screens is given. */
export interface AtTable {
  session: Session;
  table: Table;
}

function PlayerRow({ session, table, member }: AtTable & { member: Member }): VNode {
  const { id, name, bot } = member;
  const isOwn = id === session.member.value;
  const isThere = session.presence.value.connected.includes(id);
  const state = bot ? "computer" : isThere ? "connected" : "away";
  const isPlaying = matchUnderWay(table) !== null;
  const canRemove = table.host === session.member.value && !isOwn && !(bot && isPlaying);

  async function remove(): Promise<void> {
    const question = {
      title: `Remove ${name}?`,
      text: "A computer plays their seat for the rest of this match.",
      yes: "Remove",
      no: "Keep",
    };
    if (!isPlaying || (await ask(question))) await session.tell({ type: "remove", member: id });
  }

  return (
    <li>
      <span class={`lamp ${state}`} />
      <span>
        <bdi>{name}</bdi>{" "}
        <small>
          {[isOwn && "you", id === table.host && "host", state].filter(Boolean).join(" · ")}
        </small>
      </span>
      {canRemove && (
        <Button look="quiet" label={`Remove ${name}`} onClick={remove}>
          <Icon name="close" />
        </Button>
      )}
    </li>
  );
}

export function AddComputer({ session, table }: AtTable): VNode | null {
  const [level, setLevel] = useState<BotLevel>("casual");
  if (table.host !== session.member.value || table.members.length >= MAX_SEATS) return null;
  return (
    <>
      <div class="field-row">
        <select
          aria-label="Computer opponent"
          value={level}
          onChange={(event) => setLevel(event.currentTarget.value as BotLevel)}
        >
          {BOT_LEVELS.map((option) => (
            <option key={option} value={option}>
              {BOT_NAMES[option]}
            </option>
          ))}
        </select>
        <Button onClick={() => session.tell({ type: "add-computer", level })}>
          <Icon name="plus" />
          Add a computer
        </Button>
      </div>
      <p class="soft">
        {BOT_NAMES[level]} {BOT_LINES[level]}.
      </p>
    </>
  );
}

/** Who has a seat, and who is connected. */
export function Players({ children, ...at }: AtTable & { children: ComponentChildren }): VNode {
  const { watchers } = at.session.presence.value;
  return (
    <section class="card stack tight" aria-label="At the table">
      <div class="row spread">
        <h2>At the table</h2>
        {watchers > 0 && <span class="soft">{counted(watchers, "person", "people")} watching</span>}
      </div>
      <ul class="players" aria-live="polite">
        {at.table.members.map((member) => (
          <PlayerRow key={member.id} {...at} member={member} />
        ))}
      </ul>
      {children}
    </section>
  );
}
