import type { VNode } from "preact";
import type { Grade } from "../../../coach/grade.js";
import { GRADE_TITLES } from "../../../text/review.js";

export function GradeBadge({ grade }: { grade: Grade }): VNode {
  return <span class={`grade grade-${grade}`}>{GRADE_TITLES[grade]}</span>;
}
