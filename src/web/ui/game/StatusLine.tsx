import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Status } from "./status.js";
import { widthOf } from "./text-width.js";

/** Past this many letters the type is smaller, as the room for it is fixed. */
const LONG_LINE = 80;

interface StatusLineProps extends Status {
  moment: string;
  /** The line explains a tap that did not count, so a hint must leave it in view. */
  isRemark?: boolean;
}

/** The same text at a new `moment` gets a new element, so that a screen reader says it again. */
export function StatusLine({ line, spoken, moment, isRemark }: StatusLineProps): VNode {
  const shown = useRef({ text: "", moment, repeats: 0 });
  const text = line + spoken;
  const isRepeat = text === shown.current.text && moment !== shown.current.moment;
  shown.current = { text, moment, repeats: shown.current.repeats + Number(isRepeat) };
  return (
    <div class={isRemark ? "status remark" : "status"} role="status">
      <p key={shown.current.repeats} class={widthOf(line) > LONG_LINE ? "long" : undefined}>
        {`${line} `}
        <span class="spoken-only">{spoken}</span>
      </p>
    </div>
  );
}
