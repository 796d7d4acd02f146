// What a game of the heats tells its group before it has a result.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { ScoresSoFar } from "../../../group/api.js";
import { recordOf, sheetOf, withWaiting } from "../../../record/sheet/in-record.js";
import { formatOf } from "../../../rules/formats/index.js";
import { nameKey } from "../../../rules/players.js";
import { say } from "../../../text/say.js";
import { navigate } from "../../device/address.js";
import { isRefusal, request } from "../../device/group/client.js";
import { membershipOf } from "../../device/group/memberships.js";
import type { ForGroup } from "../../device/ledger/finish.js";
import { changeGame, type SavedGame, savedGame } from "../../device/local-game/saved-game.js";
import { attempt } from "../../device/notices.js";
import { progressOf } from "../../device/progress.js";
import { LineUp } from "../../ui/sheet/LineUp.js";

const RETRY_MS = 3000;

/** Scores go one after another, so that older ones cannot overtake newer. */
let sending: Promise<unknown> = Promise.resolve();
/** The game whose scores this page last sent. */
let sentFor = "";

function scoresOf({ record, stopped }: SavedGame, { people }: ForGroup): ScoresSoFar | null {
  const { game, turns, names } = withWaiting(progressOf(record), record);
  if (game.outcome) return null;
  const ids = names.map((name) => people[nameKey(name)]);
  const standings = formatOf(game.rules).standing.of(game);
  const seats = ids.map((person, seat) => ({
    person,
    standing: turns.some((turn) => turn.seat === seat) ? standings[seat] : null,
  }));
  return { seats: stopped || turns.length === 0 ? [] : seats, turn: ids[game.seat] };
}

/** Keeps the big screen up to date. Nothing is lost if that fails, for the result goes by the outbox. */
export function useScoresSoFar(save: SavedGame): void {
  const { group } = save;
  const key = group?.heat && membershipOf(group.id)?.key;
  const scores = key && scoresOf(save, group);
  const body = scores && group.heat && { ...scores, heat: group.heat };
  useEffect(() => {
    // A sheet that is only opened must not wipe the scores that another phone has sent.
    if (!key || !body || (body.seats.length === 0 && !save.stopped && sentFor !== save.id)) return;
    sentFor = save.id;
    let isWanted = true;
    const send = (): void => {
      sending = sending
        .then(() => (isWanted ? request(key, "PUT api/group/evening/scores", { body }) : null))
        .catch((error) => isRefusal(error, "unavailable") && setTimeout(send, RETRY_MS));
    };
    send();
    return () => {
      isWanted = false;
    };
  }, [key, JSON.stringify(body)]);
}

/** All but one have left the table. There is no game to enter, and that one goes through. */
function walkOver({ id, people }: ForGroup, name: string): Promise<void> {
  const key = membershipOf(id)?.key ?? null;
  return attempt(say("group.notDone"), async () => {
    for (const person of Object.values(people)) {
      if (person === people[nameKey(name)]) continue;
      await request(key, "PUT api/group/evening/people/:person", { person, body: { left: true } });
    }
    changeGame(() => ({ stopped: true }));
    navigate(`group/${id}/heats`);
  });
}

/** Takes someone out of a heat in mid-game, however it is played. */
export function LeaveHeat(): VNode | null {
  const { record, group } = savedGame.value;
  // Once there is a result, it is the heats that someone leaves.
  if (!group?.heat || progressOf(record).game.outcome) return null;
  return (
    <LineUp
      sheet={sheetOf(record)}
      onChange={(sheet) =>
        changeGame(() => ({ record: recordOf(sheet, record), picked: [], corrections: [] }))
      }
      onWalkover={(name) => walkOver(group, name)}
    />
  );
}
