import type { VNode } from "preact";
import type { GameRecord } from "../../../record/record.js";
import { describeStanding } from "../../../text/review.js";
import { rulesName } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import { readKeptGames, withRecords } from "../../device/ledger/kept-games.js";
import { history } from "../../device/ledger/stored-history.js";
import { isUnderWay, savedGame } from "../../device/local-game/saved-game.js";
import { progressOf } from "../../device/progress.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Button } from "../../ui/controls/Button.js";
import { rich } from "../../ui/controls/rich.js";
import { importFile } from "../../ui/files/import-file.js";
import { openReview } from "../../ui/game/AfterGame.js";
import { GameLine, keptLine, type Line } from "../../ui/results/GameLine.js";

const LISTED = 6;

async function listedGames(): Promise<{ record: GameRecord; line: Line }[]> {
  const latest = await withRecords((await readKeptGames()).slice(0, LISTED));
  const finished = latest.map(({ record, game }) => ({
    record,
    line: keptLine(history.ledger, game),
  }));
  const save = savedGame.peek();
  if (!isUnderWay(save)) return finished;
  const { record } = save;
  const [{ game, names }, { rules }] = [progressOf(record), record];
  const notes = [say("review.picker.underWay"), rulesName(rules)];
  const line = { rules, seats: [], notes, headline: describeStanding(game, names) };
  return [{ record, line }, ...finished];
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
      <section class="card" hidden={!games?.length}>
        <ol class="result-list">
          {games?.map(({ record, line }, index) => (
            <li key={index}>
              <button type="button" onClick={() => openReview(record)}>
                <GameLine {...line} />
              </button>
            </li>
          ))}
        </ol>
      </section>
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
