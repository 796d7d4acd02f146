import type { VNode } from "preact";
import type { Grade } from "../../../coach/grade.js";
import { gradeTitle } from "../../../text/review.js";

export function GradeBadge({ grade }: { grade: Grade }): VNode {
  return <span class={`grade grade-${grade}`}>{gradeTitle(grade)}</span>;
}
