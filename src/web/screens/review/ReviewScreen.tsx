import type { VNode } from "preact";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";
import { Page } from "../../parts/controls/Page.js";
import { SharePage } from "../../parts/share/SharePage.js";
import type { ScreenProps } from "../../services/address.js";
import { unpackRecord } from "../../services/share/game-link.js";
import { useAnswer } from "../../services/worker/use-answer.js";
import { GamePicker } from "./GamePicker.js";
import { GameReview } from "./GameReview.js";
import "./review.css";

/** The review of the game in the address; without one, a choice of games. */
export function ReviewScreen({ rest }: ScreenProps): VNode {
  const record = useAnswer(async () => (rest ? unpackRecord(rest) : null), [rest]);
  if (record === null) {
    return (
      <Page key="choose" title={say("review.picker.title")}>
        <p>{say("review.picker.intro")}</p>
        <GamePicker />
      </Page>
    );
  }
  if (record && !record.ok) {
    return (
      <Page key="refused" title={say("review.badLinkTitle")}>
        <p>{sayProblem(record.error)}</p>
        <GamePicker />
      </Page>
    );
  }
  return (
    <Page key={rest} title={say("review.title")} wide>
      <SharePage title={say("review.shareTitle")} path={`review/${rest}`} />
      {record && <GameReview record={record.value} />}
    </Page>
  );
}
