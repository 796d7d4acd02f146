import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { bestDailyPlay, dailyRecord, streakOf } from "../../../daily/daily.js";
import { dailyVerdict, describeStreak } from "../../../text/daily.js";
import { Button } from "../../parts/controls/Button.js";
import { ReviewButton } from "../../parts/game/AfterGame.js";
import { GameScreen } from "../../parts/game/GameScreen.js";
import { ShareDialog } from "../../parts/share/ShareDialog.js";
import { linkTo } from "../../services/address.js";
import { progressOf } from "../../services/progress.js";
import { isFinished } from "../../services/storage/daily-tries.js";
import { Comparison } from "./Comparison.js";
import { StreakCard } from "./StreakCard.js";
import { dailySource, keepFinishedTries, moveOnToToday, shownDay } from "./source.js";
import { checkDate, dayWords, today } from "./today.js";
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
