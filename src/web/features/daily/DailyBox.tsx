import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { bestDailyPlay } from "../../../daily/best-play.js";
import { addDays, dailyRecord, streakOf } from "../../../daily/daily.js";
import { BOT_NAMES } from "../../../record/default-names.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { linkTo, type ScreenProps } from "../../device/address.js";
import { formatDate } from "../../device/dates.js";
import { groupNote } from "../../device/group/memberships.js";
import { progressOf } from "../../device/progress.js";
import { dailySave, isFinished, recordOfTry } from "../../device/storage/daily-tries.js";
import { checkDate, noonOf, today } from "../../device/today.js";
import { Button } from "../../ui/controls/Button.js";
import { ReviewButton } from "../../ui/game/AfterGame.js";
import { GameScreen } from "../../ui/game/GameScreen.js";
import { Recap } from "../../ui/game/Recap.js";
import { ShareDialog } from "../../ui/share/ShareDialog.js";
import { Comparison } from "./Comparison.js";
import { creditTry, playerIn, rivalCredit } from "./credit.js";
import { dailySource, moveOnToToday, shownDay } from "./source.js";
import "./daily.css";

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
function StreakCard({ streak }: { streak: number }): VNode {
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

/** One try a day at the dice that everyone has on that date. `rest` may name a group that it counts for. */
export function DailyBox({ rest: group }: ScreenProps): VNode {
  const [sharing, setSharing] = useState(false);
  useEffect(() => {
    checkDate();
    return moveOnToToday;
  }, []);

  const day = shownDay.value;
  const { record } = dailySource;
  const best = useMemo(() => dailyRecord(day, BOT_NAMES.perfect, bestDailyPlay(day)), [day]);
  const [score, bestScore] = [record, best].map((played) => progressOf(played).game.totals[0]);
  const finished = isFinished(day);
  const played = dailySave.value.tries[day];
  const player = playerIn(group);
  const rival = played && player && rivalCredit(played, player);
  useLayoutEffect(() => {
    if (played && player && !rival) void creditTry(day, player);
  }, [played?.id, finished, group, player?.person]);
  const countsIn = rival ? undefined : (player ?? played?.credits[0])?.group;
  const streak = streakOf(isFinished, today.value);
  const lead = score < bestScore ? "ahead" : "behind";
  const gap = { lead: score === bestScore ? "level" : lead, points: Math.abs(score - bestScore) };
  // The shared text gives neither score away.
  const verdict = say("daily.share.verdict", gap);
  const date = noonOf(day);
  const result = [
    say("daily.share.heading", { date: formatDate(date, { dateStyle: "long" }) }),
    streak > 1 ? `${verdict} · ${say("daily.streak", { streak })}` : verdict,
    linkTo("daily"),
  ].join("\n");

  const afterwards = (
    <>
      <Button look={day === today.value ? "primary" : ""} onClick={() => setSharing(true)}>
        {say("daily.share.button")}
      </Button>
      {day !== today.value && (
        <Button look="primary" onClick={moveOnToToday}>
          {say("daily.todayButton")}
        </Button>
      )}
    </>
  );
  const panel = (
    <p class="daily-verdict" role="status">
      {finished && say("daily.verdict", { ...gap, bestScore })}
    </p>
  );

  return (
    <>
      <GameScreen
        source={dailySource}
        note={[
          say("daily.title", { date: formatDate(date, { day: "numeric", month: "long" }) }),
          countsIn && groupNote({ group: { id: countsIn, people: {} } }),
        ]
          .filter(Boolean)
          .join(" · ")}
        panel={panel}
        offers={finished && <Recap record={record} />}
        mainAction={finished && afterwards}
        tool={finished && <ReviewButton record={record} />}
      >
        {rival && (
          <section class="card stack tight">
            <p>{say("daily.owned", { name: shownName(rival.name) })}</p>
            {finished && rival.group !== group && (
              <Button onClick={() => creditTry(day, player)}>{say("daily.ownedButton")}</Button>
            )}
          </section>
        )}
        {finished && <Comparison own={record} best={best} />}
        <StreakCard streak={streak} />
      </GameScreen>
      {sharing && (
        <ShareDialog
          title={say("daily.share.title")}
          text={result}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}
