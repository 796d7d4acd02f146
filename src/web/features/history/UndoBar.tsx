import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../../../text/say.js";
import { Button } from "../../ui/controls/Button.js";
import { Icon } from "../../ui/controls/Icon.js";
import type { Contents } from "./contents.js";
import { countUndoable, undoDeletions } from "./deletions.js";

/** Counts the deleted games, and brings them all back. It takes `contents`, which is new at each change. */
export function UndoBar({ contents }: { contents: Contents }): VNode {
  const bar = useRef<HTMLDivElement>(null);
  const count = countUndoable(contents.ledger);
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
