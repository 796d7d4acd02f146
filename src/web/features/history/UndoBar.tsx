import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Ledger } from "../../../ledger/ledger.js";
import { say } from "../../../text/say.js";
import { Button } from "../../ui/controls/Button.js";
import { Icon } from "../../ui/controls/Icon.js";
import { countUndoable, undoDeletions } from "./deletions.js";

/** Counts the deleted games, and brings them all back. */
export function UndoBar({ ledger }: { ledger: Ledger }): VNode {
  const bar = useRef<HTMLDivElement>(null);
  const count = countUndoable(ledger);
  const before = useRef(count);
  useEffect(() => {
    // The button that was pressed has gone, and focus would go with it.
    const next = count > 0 ? bar.current?.querySelector("button") : document.querySelector("h1");
    if (count !== before.current) next?.focus({ preventScroll: true });
    before.current = count;
  }, [count]);
  return (
    <div ref={bar} class={count > 0 ? "notice history-undo" : "spoken-only"}>
      <p role="status">{count > 0 && say("history.deleted", { count })}</p>
      {count > 0 && (
        <Button onClick={undoDeletions}>
          <Icon name="undo" />
          {say("history.undoButton")}
        </Button>
      )}
    </div>
  );
}
