import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { REACTIONS, type Reaction } from "../../../table/wire.js";
import { Button } from "../../parts/controls/Button.js";
import { Dialog } from "../../parts/controls/Dialog.js";
import type { Session } from "../../services/online/session.js";

export function ReactButton({ session, look }: { session: Session; look?: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  function say(reaction: Reaction): void {
    session.react(reaction);
    setOpen(false);
  }
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 5h16v11h-9l-4 4v-4H4z" />
        </svg>
        React
      </Button>
      {isOpen && (
        <Dialog title="Say to the table" onClose={() => setOpen(false)}>
          <div class="reactions">
            {Object.entries(REACTIONS).map(([reaction, text]) => (
              <Button key={reaction} onClick={() => say(reaction as Reaction)}>
                {text}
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
      {session.remarks.value.map(({ id, name, text }) => (
        <p key={id}>
          <bdi>{name}</bdi>: <b>{text}</b>
        </p>
      ))}
    </div>
  );
}
