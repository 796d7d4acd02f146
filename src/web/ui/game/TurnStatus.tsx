import type { VNode } from "preact";
import type { Tiles } from "../../../rules/box/tiles.js";
import type { Progress } from "../../device/progress.js";
import type { Lesson } from "../work-it-out/tutor.js";
import { StatusLine } from "./StatusLine.js";
import { statusOf } from "./status.js";
import type { TurnControls } from "./use-turn.js";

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
