import type { VNode } from "preact";
import { addDays } from "../../../daily/daily.js";
import { say } from "../../../text/say.js";
import { progressOf } from "../../device/progress.js";
import { isFinished, recordOfTry } from "../../device/storage/daily-tries.js";
import { noonOf, today } from "../../device/today.js";

const WEEK = [-6, -5, -4, -3, -2, -1, 0];

function Day({ day }: { day: string }): VNode {
  const { outcome, totals } = progressOf(recordOfTry(day)).game;
  const date = noonOf(day);
  return (
    <li class={outcome ? "played" : undefined} aria-current={day === today.value && "date"}>
      <span class="spoken-only">
        {outcome
          ? say("daily.week.scored", { date, score: totals[0] })
          : say("daily.week.notPlayed", { date })}
      </span>
      <b aria-hidden="true">{outcome && totals[0]}</b>
      <small aria-hidden="true">{say("daily.week.shortWeekday", { date })}</small>
    </li>
  );
}

/** The streak, and the scores of the last seven days. */
export function StreakCard({ streak }: { streak: number }): VNode {
  return (
    <section class="card stack tight">
      <h2>{say("daily.streak", { streak })}</h2>
      <ol class="daily-week" aria-label={say("daily.week.label")}>
        {WEEK.map((offset) => (
          <Day key={offset} day={addDays(today.value, offset)} />
        ))}
      </ol>
      <p class="soft">{isFinished(today.value) ? say("daily.doneToday") : say("daily.help")}</p>
    </section>
  );
}
