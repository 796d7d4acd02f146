import type { VNode } from "preact";
import { streakOf } from "../../../daily/daily.js";
import { say } from "../../../text/say.js";
import { memberships } from "../../device/group/memberships.js";
import { readKeptGames } from "../../device/ledger/kept-games.js";
import { unsaved } from "../../device/ledger/unsaved.js";
import { dueErrorsIn } from "../../device/own-errors.js";
import { isFinished } from "../../device/storage/daily-tries.js";
import { today } from "../../device/today.js";
import { useAnswer } from "../../device/worker/use-answer.js";

/** Only the latest games are searched for errors, so that a long history costs no more. */
const RECENT_GAMES = 10;

function dailyWords(): string {
  const streak = streakOf(isFinished, today.value);
  return isFinished(today.value)
    ? say("daily.streak", { streak })
    : say("offers.daily", { streak });
}

/** What else waits for a player who has been here before, the most pressing first. */
export function Offers(): VNode | null {
  const games = useAnswer(
    async () => (await readKeptGames()).slice(0, RECENT_GAMES),
    [unsaved.value],
  );
  // Nobody asked for this search, so its failure is not worth a notice.
  const errors = useAnswer(
    (unwanted) => dueErrorsIn(games ?? [], 1, unwanted).catch(() => []),
    [games],
  );
  const [group] = memberships.value;
  if (!games) return null;
  return (
    <>
      {group && (
        <a href="#/group">
          <bdi>{group.name}</bdi>
        </a>
      )}
      {games.length > 0 && <a href="#/daily">{dailyWords()}</a>}
      {errors?.[0] && <a href="#/puzzles/errors">{say("offers.errors")}</a>}
    </>
  );
}
