import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { REACTIONS, type Reaction } from "../../../table/wire.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { Button } from "../../ui/controls/Button.js";
import { Dialog } from "../../ui/controls/Dialog.js";
import { rich } from "../../ui/controls/rich.js";
import type { Session } from "./session.js";
import "./reactions.css";

export function ReactButton({ session, look }: { session: Session; look?: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  function react(reaction: Reaction): void {
    session.react(reaction);
    setOpen(false);
  }
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 5h16v11h-9l-4 4v-4H4z" />
        </svg>
        {say("table.reactButton")}
      </Button>
      {isOpen && (
        <Dialog title={say("table.reactTitle")} onClose={() => setOpen(false)}>
          <div class="reactions">
            {REACTIONS.map((reaction) => (
              <Button key={reaction} onClick={() => react(reaction)}>
                {say(`reaction.${reaction}`)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** What has just been said, as speech bubbles that never catch a tap. */
export function Remarks({ session }: { session: Session }): VNode {
  return (
    <div class="remarks" aria-live="polite">
      {session.remarks.value.map(({ id, name, reaction }) => (
        <p key={id}>
          {rich("table.remark", {
            name: shownName(name),
            remark: <b>{say(`reaction.${reaction}`)}</b>,
          })}
        </p>
      ))}
    </div>
  );
}
