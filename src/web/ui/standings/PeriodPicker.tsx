import type { VNode } from "preact";
import { say } from "../../../text/say.js";
import { type Period, periodsBetween, periodTitle } from "./periods.js";

interface PeriodPickerProps {
  /** The times of the first and last games. */
  span: { first: string | number; last: string | number };
  period: Period;
  onChange: (period: Period) => void;
}

export function PeriodPicker({ span, period, onChange }: PeriodPickerProps): VNode {
  const periods = new Set(periodsBetween(new Date(span.first), new Date(span.last))).add(period);
  return (
    <select
      aria-label={say("standings.periodLabel")}
      value={period}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {[...periods].map((option) => (
        <option key={option} value={option}>
          {periodTitle(option)}
        </option>
      ))}
    </select>
  );
}
