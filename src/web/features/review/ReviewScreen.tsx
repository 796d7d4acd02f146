import type { VNode } from "preact";
import type { GameRecord } from "../../../record/record.js";
import { ok, type Result } from "../../../rules/result.js";
import type { Goal } from "../../../solver/goal.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";
import { navigate, type ScreenProps } from "../../device/address.js";
import { progressOf } from "../../device/progress.js";
import { unpackRecord } from "../../device/share/open-game-link.js";
import { preferences } from "../../device/storage/preferences.js";
import { worksItOut } from "../../device/work-it-out/works-it-out.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { NewerRelease } from "../../ui/controls/NewerRelease.js";
import { Page } from "../../ui/controls/Page.js";
import { SharePage } from "../../ui/share/SharePage.js";
import { GamePicker } from "./GamePicker.js";
import { GameReview, goalsFor } from "./GameReview.js";
import "./review.css";

/** A roll that is still being worked out is left out, since its review would say the total. */
function withoutOpenSum(record: GameRecord): GameRecord {
  const { roll, seat } = progressOf(record).game;
  return roll && worksItOut(record.players[seat])
    ? { ...record, actions: record.actions.slice(0, -1) }
    : record;
}

async function reviewedIn(packed: string): Promise<Result<GameRecord> | null> {
  if (!packed) return null;
  const record = await unpackRecord(packed);
  return record.ok ? ok(withoutOpenSum(record.value)) : record;
}

/** The review of the game in the address, by the goal after it; without a game, a choice of games. */
export function ReviewScreen({ rest }: ScreenProps): VNode {
  const [packed, wanted = preferences.peek().goal] = rest.split("&goal=");
  const record = useAnswer(() => reviewedIn(packed), [packed]);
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
        <NewerRelease />
        <GamePicker />
      </Page>
    );
  }
  const goal = (record && goalsFor(record.value).find((each) => each === wanted)) ?? "score";
  const pathBy = (chosen: Goal): string => `review/${packed}&goal=${chosen}`;
  return (
    <Page key={packed} title={say("review.title")} wide>
      <SharePage title={say("review.shareTitle")} path={pathBy(goal)} />
      {record?.value.totalsOnly && <p>{say("sheet.totalsOnly")}</p>}
      {record && (
        <GameReview
          record={record.value}
          goal={goal}
          onGoal={(chosen) => navigate(pathBy(chosen), { replace: true })}
        />
      )}
    </Page>
  );
}
