import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { bestDailyPlay, dailyRecord, streakOf } from "../../coach/daily.js";
import { dailyVerdict, describeStreak } from "../../text/daily.js";
import { linkTo } from "../app/address.js";
import { GameScreen } from "../game/GameScreen.js";
import { progressOf } from "../game/progress.js";
import { ReviewButton } from "../local/AfterGame.js";
import { ShareDialog } from "../share/ShareDialog.js";
import { Button } from "../ui/Button.js";
import { Comparison } from "./Comparison.js";
import { StreakCard } from "./StreakCard.js";
import { dailySource, keepFinishedTries, moveOnToToday, shownDay } from "./source.js";
import { checkDate, dayWords, today } from "./today.js";
import { isFinished } from "./tries.js";
import "./daily.css";

/** One try a day at the dice that everyone has on that date. */
export function DailyBox(): VNode {
  const [sharing, setSharing] = useState(false);
  useEffect(() => {
    checkDate();
    keepFinishedTries();
    return moveOnToToday;
  }, []);

  const day = shownDay.value;
  const { record } = dailySource;
  const best = useMemo(() => dailyRecord(day, "Best play", bestDailyPlay(day)), [day]);
  const [score, bestScore] = [record, best].map((played) => progressOf(played).game.totals[0]);
  const finished = isFinished(day);
  const streak = streakOf(isFinished, today.value);
  const verdict = dailyVerdict(score, bestScore);
  const date = dayWords(day, { day: "numeric", month: "long" });
  const result = [
    `Shut the Box, daily box of ${date} ${day.slice(0, 4)}`,
    streak > 1 ? `${verdict} · ${describeStreak(streak)}` : verdict,
    linkTo("daily"),
  ].join("\n");

  const afterwards = (
    <>
      <Button look={day === today.value ? "primary" : ""} onClick={() => setSharing(true)}>
        Share result
      </Button>
      {day !== today.value && (
        <Button look="primary" onClick={moveOnToToday}>
          Today’s box
        </Button>
      )}
    </>
  );
  const panel = (
    <p class="daily-verdict" role="status">
      {finished && `${verdict}, which ${bestScore === 0 ? "shut the box" : `scored ${bestScore}`}.`}
    </p>
  );

  return (
    <>
      <GameScreen
        source={dailySource}
        note={`Daily box of ${date}`}
        panel={panel}
        mainAction={finished && afterwards}
        tool={finished && <ReviewButton record={record} />}
      >
        {finished && <Comparison own={record} best={best} />}
        <StreakCard streak={streak} />
      </GameScreen>
      {sharing && (
        <ShareDialog title="Your result" text={result} onClose={() => setSharing(false)} />
      )}
    </>
  );
}
