import type { VNode } from "preact";
import type { GameRecord } from "../../../record/record.js";
import { describeRecap } from "../../../text/recap.js";
import { say } from "../../../text/say.js";
import { packRecord } from "../../device/share/game-link.js";
import { isForLearner } from "../../device/work-it-out/learners.js";
import { inOwnWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import "./recap.css";

interface RecapProps {
  record: GameRecord;
  /** The reader's seat at an online table. On one device, it is that of the only person. */
  ownSeat?: number;
}

/** How a finished game was played and how its dice ran, as a link to its review. */
export function Recap({ record, ownSeat }: RecapProps): VNode | null {
  const answer = useAnswer(
    (unwanted) =>
      Promise.all([
        inOwnWorker(unwanted, (run) => run("reviewPlayers", record)),
        packRecord(record),
      ]),
    [record],
  );
  if (!answer) return null;
  const [review, packed] = answer;
  const people = record.players.flatMap(({ bot }, seat) => (bot ? [] : seat));
  const names = record.players.map(({ name }) => name);
  const line = describeRecap(
    review,
    names,
    ownSeat ?? (people.length === 1 ? people[0] : undefined),
  );
  return line ? (
    <a class="recap" href={`#/review/${packed}`}>
      {isForLearner(record.players) ? say("review.kind.recap") : line}
    </a>
  ) : null;
}
