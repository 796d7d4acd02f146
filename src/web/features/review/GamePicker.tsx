import type { VNode } from "preact";
import type { GameRecord } from "../../../record/record.js";
import { describeStanding } from "../../../text/review.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import { timeWords } from "../../device/dates.js";
import { readKeptGames, withRecords } from "../../device/ledger/kept-games.js";
import { isUnderWay, savedGame } from "../../device/local-game/saved-game.js";
import { progressOf } from "../../device/progress.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Button } from "../../ui/controls/Button.js";
import { rich } from "../../ui/controls/rich.js";
import { importFile } from "../../ui/files/import-file.js";
import { openReview } from "../../ui/game/AfterGame.js";

const LISTED = 6;

interface ListedGame {
  record: GameRecord;
  when: string;
}

async function listedGames(): Promise<ListedGame[]> {
  const latest = await withRecords((await readKeptGames()).slice(0, LISTED));
  const finished = latest.map(({ record, finishedAt }) => ({
    record,
    when: timeWords(finishedAt),
  }));
  const save = savedGame.peek();
  return isUnderWay(save)
    ? [{ record: save.record, when: say("review.picker.underWay") }, ...finished]
    : finished;
}

/** The game under way, the latest finished ones, and any record in a file. */
export function GamePicker(): VNode {
  const games = useAnswer(listedGames, []);
  return (
    <>
      {games?.length === 0 && (
        <p class="soft">
          {rich("review.picker.empty", { link: (content) => <a href="#/">{content}</a> })}
        </p>
      )}
      <div class="stack tight">
        {games?.map(({ record, when }, index) => {
          const { game, names } = progressOf(record);
          return (
            <Button key={index} look="review-offer" onClick={() => openReview(record)}>
              <bdi>{describeStanding(game, names)}</bdi>
              <small>
                {rulesTitle(record.rules)} · {when}
              </small>
            </Button>
          );
        })}
      </div>
      <div class="row">
        {games?.length === 0 && (
          <a class="button primary" href="#/">
            {say("history.empty.playButton")}
          </a>
        )}
        <Button onClick={() => importFile({ open: openReview })}>
          {say("review.picker.openFileButton")}
        </Button>
      </div>
    </>
  );
}
