import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { counted } from "../../../text/words.js";
import { Button } from "../../parts/controls/Button.js";
import { Icon } from "../../parts/controls/Icon.js";
import { deletions, undoDeletion } from "./deletions.js";

/** Takes back deletions one by one, the latest first. */
export function UndoBar(): VNode {
  const bar = useRef<HTMLDivElement>(null);
  const count = deletions.value.reduce((sum, { stored }) => sum + stored.length, 0);
  const before = useRef(count);
  useEffect(() => {
    // The button that was pressed has gone, and focus would go with it.
    const next = count > 0 ? bar.current?.querySelector("button") : document.querySelector("h1");
    if (count !== before.current) next?.focus({ preventScroll: true });
    before.current = count;
  }, [count]);
  return (
    <div ref={bar} class={count > 0 ? "notice history-undo" : "spoken-only"}>
      <p role="status">{count > 0 && `${counted(count, "game")} deleted.`}</p>
      {count > 0 && (
        <Button onClick={undoDeletion}>
          <Icon name="undo" />
          Undo
        </Button>
      )}
    </div>
  );
}
