import type { VNode } from "preact";
import type { Grade } from "../../../coach/grade.js";
import { gradeTitle } from "../../../text/review.js";
import { say } from "../../../text/say.js";

export function GradeBadge({ grade, isKind }: { grade: Grade; isKind: boolean }): VNode {
  if (isKind && (grade === "slip" || grade === "mistake" || grade === "blunder")) {
    return <span class="grade">{say(`review.kind.${grade}`)}</span>;
  }
  return <span class={`grade grade-${grade}`}>{gradeTitle(grade)}</span>;
}
