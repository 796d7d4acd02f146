import type { VNode } from "preact";
import { addDays } from "../../../daily/daily.js";
import { describeStreak } from "../../../text/daily.js";
import { progressOf } from "../../services/progress.js";
import { isFinished, recordOf } from "../../services/storage/daily-tries.js";
import { dayWords, today } from "./today.js";

const WEEK = [-6, -5, -4, -3, -2, -1, 0];

function Day({ day }: { day: string }): VNode {
  const { outcome, totals } = progressOf(recordOf(day)).game;
  const weekday = dayWords(day, { weekday: "long" });
  return (
    <li class={outcome ? "played" : undefined} aria-current={day === today.value && "date"}>
      <span class="spoken-only">
        {weekday}: {outcome ? `scored ${totals[0]}` : "not played"}
      </span>
      <b aria-hidden="true">{outcome && totals[0]}</b>
      <small aria-hidden="true">{weekday.slice(0, 2)}</small>
    </li>
  );
}

/** The streak, and the scores of the last seven days. */
export function StreakCard({ streak }: { streak: number }): VNode {
  return (
    <section class="card stack tight">
      <h2>{describeStreak(streak)}</h2>
      <ol class="daily-week" aria-label="The last seven days">
        {WEEK.map((offset) => (
          <Day key={offset} day={addDays(today.value, offset)} />
        ))}
      </ol>
      <p class="soft">
        {isFinished(today.value)
          ? "That was today’s try. The next box opens at midnight."
          : "Everyone has the same dice today. You have one try, and no hints."}
      </p>
    </section>
  );
}
