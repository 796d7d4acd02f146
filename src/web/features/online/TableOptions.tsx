// The rare actions at a table, behind one button.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MOVE_CODE_LENGTH, newCode } from "../../../table/codes.js";
import { type Member, matchUnderWay } from "../../../table/state.js";
import { shownName } from "../../../text/player.js";
import { say, sentences } from "../../../text/say.js";
import { navigate } from "../../device/address.js";
import { randomWord } from "../../device/random.js";
import { ask } from "../../ui/controls/ask.js";
import { Button } from "../../ui/controls/Button.js";
import { Dialog } from "../../ui/controls/Dialog.js";
import { Invitation } from "./Invitation.js";
import type { RequestBody } from "./outbox.js";
import type { AtTable } from "./Players.js";

type Question = Parameters<typeof ask>[0];

const STOP = {
  title: say("table.stop.question"),
  text: say("table.stop.text"),
  yes: say("table.stop.button"),
  no: say("table.stop.no"),
  forGood: true,
};

function GiveBack(props: AtTable & { member: Member; onClose(): void }): VNode {
  const { session, member, onClose } = props;
  const [move, setMove] = useState("");
  async function offer(): Promise<void> {
    const code = newCode(MOVE_CODE_LENGTH, randomWord);
    if (await session.tell({ type: "offer-seat", code, member: member.id })) setMove(code);
  }
  return (
    <Dialog title={say("seats.giveBack.title", { name: shownName(member.name) })} onClose={onClose}>
      <p>{say("seats.giveBack.how")}</p>
      {move ? (
        <Invitation session={session} move={move} leads />
      ) : (
        <Button
          look="primary big"
          unavailable={session.outbox.queue.value.length > 0}
          onClick={offer}
        >
          {say("seats.giveBack.make")}
        </Button>
      )}
    </Dialog>
  );
}

function Options({ onClose, ...at }: AtTable & { onClose(): void }): VNode {
  const { session, table } = at;
  const [lost, setLost] = useState<Member>();
  const own = session.member.value;
  const isHost = table.host === own;
  const isHostAway = table.host !== null && !session.presence.value.connected.includes(table.host);
  const isPlaying = matchUnderWay(table) !== null;

  /** Before the first match there is nothing to lose, and so nothing to ask. */
  async function request(body: RequestBody, question?: Question): Promise<void> {
    if (question && table.match && !(await ask(question))) return;
    onClose();
    if ((await session.tell(body)) && body.type === "leave") navigate("online");
  }

  const leaving = {
    title: say(isPlaying ? "seats.leave.match" : "seats.leave.table"),
    text: sentences(isPlaying && say("seats.leave.computerPlays"), say("seats.leave.orClose")),
    yes: say("seats.leave.yes"),
    no: say("seats.leave.no"),
  };

  function seatOptions(member: Member): VNode {
    const who = { name: shownName(member.name) };
    const removal = {
      title: say("seats.remove.question", who),
      text: say(isPlaying ? "seats.remove.inMatch" : "seats.remove.afterMatch"),
      yes: say("seats.remove.yes"),
      no: say("seats.remove.no"),
    };
    return (
      <div key={member.id} class="row fill seat-options">
        <bdi>{who.name}</bdi>
        {!member.bot && (
          <>
            <Button
              look="small"
              label={say("seats.giveBack.title", who)}
              onClick={() => setLost(member)}
            >
              {say("seats.giveBack.button")}
            </Button>
            <Button
              look="small"
              label={say("seats.handOver.label", who)}
              onClick={() => request({ type: "hand-over", member: member.id })}
            >
              {say("seats.handOver.button")}
            </Button>
          </>
        )}
        <Button
          look="small danger"
          label={say("seats.remove.label", who)}
          destroys
          onClick={() => request({ type: "remove", member: member.id }, removal)}
        >
          {removal.yes}
        </Button>
      </div>
    );
  }

  if (lost) return <GiveBack {...at} member={lost} onClose={onClose} />;
  return (
    <Dialog title={say("seats.more")} onClose={onClose}>
      {isHost &&
        table.members.filter(({ id, bot }) => id !== own && !(bot && isPlaying)).map(seatOptions)}
      {!isHost && isHostAway && (
        <Button onClick={() => request({ type: "take-over" })}>{say("seats.takeOver")}</Button>
      )}
      <div class="row fill">
        {isHost && isPlaying && (
          <Button look="danger" destroys onClick={() => request({ type: "stop" }, STOP)}>
            {STOP.yes}
          </Button>
        )}
        <Button look="danger" destroys onClick={() => request({ type: "leave" }, leaving)}>
          {say("seats.leave.button")}
        </Button>
      </div>
    </Dialog>
  );
}

export function TableOptions(at: AtTable): VNode | null {
  const [isOpen, setOpen] = useState(false);
  if (at.session.member.value === null) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{say("seats.more")}</Button>
      {isOpen && <Options {...at} onClose={() => setOpen(false)} />}
    </>
  );
}
