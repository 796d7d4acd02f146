import type { VNode } from "preact";
import type { Status } from "./status.js";

/** A new `moment` replaces the text's element, so that a screen reader says even a repeated line. */
export function StatusLine({ line, spoken, moment }: Status & { moment: string }): VNode {
  return (
    <div class="status" role="status">
      <p key={moment}>
        {line} <span class="spoken-only">{spoken}</span>
      </p>
    </div>
  );
}
