import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { BOT_NAMES } from "../../../record/default-names.js";
import { BOT_LEVELS } from "../../../rules/players.js";
import { MAX_SEATS, type Member, type Table } from "../../../table/state.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { Button } from "../../ui/controls/Button.js";
import { Dialog } from "../../ui/controls/Dialog.js";
import { Icon } from "../../ui/controls/Icon.js";
import type { Session } from "./session.js";

/** What every part of a table's screens is given. */
export interface AtTable {
  session: Session;
  table: Table;
}

function Player({ session, table, member }: AtTable & { member: Member }): VNode {
  const { id, name, bot } = member;
  const isThere = session.presence.value.connected.includes(id);
  const state = bot ? "computer" : isThere ? "connected" : "away";
  const givenBack = table.givenBack?.[id];
  const marks = [
    id === session.member.value && say("seats.you"),
    id === table.host && say("seats.host"),
    say(`seats.state.${state}`),
  ];
  return (
    <li>
      <span class={`lamp ${state}`} />
      <span>
        <bdi>{shownName(name)}</bdi> <small>{marks.filter(Boolean).join(" · ")}</small>
        {givenBack && <small class="given-back">{say(`seats.giveBack.${givenBack}`)}</small>}
      </span>
    </li>
  );
}

export function AddComputer({ session, table }: AtTable): VNode | null {
  const [isChoosing, setChoosing] = useState(false);
  if (table.host !== session.member.value || table.members.length >= MAX_SEATS) return null;
  return (
    <>
      <Button look="free-seat" onClick={() => setChoosing(true)}>
        <Icon name="plus" />
        {say("seats.addComputer")}
      </Button>
      {isChoosing && (
        <Dialog title={say("seats.computerLevel")} onClose={() => setChoosing(false)}>
          {BOT_LEVELS.map((level) => (
            <Button
              key={level}
              look="two-lines"
              onClick={() => {
                setChoosing(false);
                void session.tell({ type: "add-computer", level });
              }}
            >
              <span>
                {shownName(BOT_NAMES[level])} <small>{say(`guide.bot.${level}`)}</small>
              </span>
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** Who has a seat, and who is connected: on a card, or as tiles on the baize. */
export function Players(
  props: AtTable & { look: "card" | "tray"; children: ComponentChildren },
): VNode {
  const { look, children, ...at } = props;
  const { watchers } = at.session.presence.value;
  return (
    <section class={`${look} stack tight`} aria-label={say("seats.title")}>
      <div class="row spread">
        <h2>{say("seats.title")}</h2>
        {watchers > 0 && <span class="soft">{say("seats.watchers", { watchers })}</span>}
      </div>
      <ul class="players" aria-live="polite">
        {at.table.members.map((member) => (
          <Player key={member.id} {...at} member={member} />
        ))}
      </ul>
      {children}
    </section>
  );
}
