import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Tiles } from "../../../rules/box/tiles.js";
import type { Progress } from "../../device/progress.js";
import type { Lesson } from "../work-it-out/tutor.js";
import type { Status } from "./status.js";
import { statusOf, widthOf } from "./status.js";
import type { TurnControls } from "./use-turn.js";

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

interface TurnStatusProps {
  progress: Progress;
  /** The number of actions so far. */
  step: number;
  picked: Tiles;
  turn: TurnControls;
  lesson: Lesson | null;
}

/** The line under the box: a remark on the latest tap, or else a child's sum, or else the game. */
export function TurnStatus({ progress, step, picked, turn, lesson }: TurnStatusProps): VNode {
  const { remark, acting } = turn;
  const status = remark
    ? { line: remark.text, spoken: "" }
    : (lesson?.status ?? statusOf(progress, picked, acting));
  return (
    <StatusLine
      {...status}
      isRemark={!!remark}
      moment={`${step} ${picked} ${remark?.count} ${lesson?.wrongTries}`}
    />
  );
}
