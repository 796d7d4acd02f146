import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { BOT_NAMES } from "../../../record/default-names.js";
import { BOT_LEVELS, type BotLevel } from "../../../rules/players.js";
import { MAX_SEATS, type Member, matchUnderWay, type Table, waits } from "../../../table/state.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { ask } from "../../ui/controls/ask.js";
import { Button } from "../../ui/controls/Button.js";
import { Icon } from "../../ui/controls/Icon.js";
import type { Session } from "./session.js";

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
  const isHosting = table.host === session.member.value && !isOwn;
  const who = { name: shownName(name) };
  const removal = say("seats.remove.label", who);
  const marks = [
    isOwn && say("seats.you"),
    id === table.host && say("seats.host"),
    say(`seats.state.${state}`),
  ];

  async function remove(): Promise<void> {
    const question = {
      title: say("seats.remove.question", who),
      text: say(isPlaying ? "seats.remove.inMatch" : "seats.remove.afterMatch"),
      yes: say("seats.remove.yes"),
      no: say("seats.remove.no"),
    };
    if (!table.match || (await ask(question))) await session.tell({ type: "remove", member: id });
  }

  return (
    <li>
      <span class={`lamp ${state}`} />
      <span>
        <bdi>{who.name}</bdi> <small>{marks.filter(Boolean).join(" · ")}</small>
      </span>
      {isHosting && !bot && (
        <Button
          look="quiet small"
          label={say("seats.handOver.label", who)}
          onClick={() => session.tell({ type: "hand-over", member: id })}
        >
          {say("seats.handOver.button")}
        </Button>
      )}
      {isHosting && !(bot && isPlaying) && (
        <Button look="quiet" label={removal} destroys onClick={remove}>
          <Icon name="close" />
        </Button>
      )}
    </li>
  );
}

/** Offered to a player while the host is away from a table that would wait for them. */
export function TakeOver({ session, table }: AtTable): VNode | null {
  const isHostAway = table.host !== null && !session.presence.value.connected.includes(table.host);
  const own = session.member.value;
  if (!waits(table) || !isHostAway || own === null || own === table.host) return null;
  return (
    <Button onClick={() => session.tell({ type: "take-over" })}>{say("seats.takeOver")}</Button>
  );
}

export function AddComputer({ session, table }: AtTable): VNode | null {
  const [level, setLevel] = useState<BotLevel>("casual");
  if (table.host !== session.member.value || table.members.length >= MAX_SEATS) return null;
  return (
    <>
      <div class="field-row">
        <select
          aria-label={say("seats.computerLevel")}
          value={level}
          onChange={(event) => setLevel(event.currentTarget.value as BotLevel)}
        >
          {BOT_LEVELS.map((option) => (
            <option key={option} value={option}>
              {shownName(BOT_NAMES[option])}
            </option>
          ))}
        </select>
        <Button onClick={() => session.tell({ type: "add-computer", level })}>
          <Icon name="plus" />
          {say("seats.addComputer")}
        </Button>
      </div>
      <p class="soft">{say(`guide.bot.${level}`)}</p>
    </>
  );
}

/** Who has a seat, and who is connected. */
export function Players({ children, ...at }: AtTable & { children: ComponentChildren }): VNode {
  const { watchers } = at.session.presence.value;
  return (
    <section class="card stack tight" aria-label={say("seats.title")}>
      <div class="row spread">
        <h2>{say("seats.title")}</h2>
        {watchers > 0 && <span class="soft">{say("seats.watchers", { watchers })}</span>}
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
