import type { VNode } from "preact";
import { say } from "../../../text/say.js";
import { background } from "../../device/background.js";
import { memberships } from "../../device/group/memberships.js";
import { unsaved } from "../../device/ledger/unsaved.js";
import { today } from "../../device/today.js";
import { useAnswer } from "../../device/worker/use-answer.js";

/** Only the latest games are searched for errors, so that a long history costs no more. */
const RECENT_GAMES = 10;

/** What else waits for a player who has been here before, the most pressing first. */
export function Offers(): VNode | null {
  const services = background.value;
  const games = useAnswer(
    async () => (await services?.readKeptGames())?.slice(0, RECENT_GAMES),
    [services, unsaved.value],
  );
  // Nobody asked for this search, so its failure is not worth a notice.
  const errors = useAnswer(
    async (unwanted) => services?.dueErrorsIn(games ?? [], 1, unwanted).catch(() => []),
    [games],
  );
  const [group] = memberships.value;
  if (!services || !games) return null;
  const daily = services.isFinished(today.value) ? "daily.streak" : "offers.daily";
  return (
    <>
      {group && (
        <a href="#/group">
          <bdi>{group.name}</bdi>
        </a>
      )}
      {games.length > 0 && (
        <a href="#/daily">{say(daily, { streak: services.dailyStreak(today.value) })}</a>
      )}
      {errors?.[0] && <a href="#/puzzles/errors">{say("offers.errors")}</a>}
    </>
  );
}
