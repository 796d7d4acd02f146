import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameRecord } from "../../../record/record.js";
import { recordOf, sheetOf } from "../../../record/sheet/in-record.js";
import type { Sheet } from "../../../record/sheet/sheet.js";
import { describeOutcome } from "../../../text/outcome.js";
import { say } from "../../../text/say.js";
import { navigate, type ScreenProps } from "../../device/address.js";
import { dateWords } from "../../device/dates.js";
import { changeGame, isUnderWay, savedGame } from "../../device/local-game/saved-game.js";
import { modeOf } from "../../device/local-game/shared-game.js";
import { notify } from "../../device/notices.js";
import { progressOf } from "../../device/progress.js";
import { keepLatestResult } from "../../device/storage/finished-games.js";
import { readGames } from "../../device/storage/history/database.js";
import { type FinishedGame, readStored } from "../../device/storage/history/game.js";
import { withPresentNames } from "../../device/storage/renames.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Page } from "../../ui/controls/Page.js";
import { RulesCard } from "../../ui/game/RulesCard.js";
import { askToDrop } from "../../ui/game/start.js";
import { LineUp } from "../../ui/sheet/LineUp.js";
import { SheetGrid } from "../../ui/sheet/SheetGrid.js";
import { DateForm } from "./DateForm.js";

/**
 * Keeps a corrected game, and tells whether it did. One that is no longer finished goes on the
 * table, since the history holds only results. The game on the table is kept from there.
 */
async function keepCorrected(id: string, record: GameRecord): Promise<boolean> {
  const save = savedGame.peek();
  if (save.id === id) changeGame(() => ({ record, picked: [] }));
  else if (progressOf(record).game.outcome) return keepLatestResult(id, record);
  else if (isUnderWay(save) && !(await askToDrop(save.stopped))) return false;
  else
    savedGame.update(() => ({
      id,
      mode: "real-box",
      record,
      picked: [],
      stopped: false,
      kept: "outdated",
    }));
  return true;
}

function Editor({ game: { id, finishedAt, record: kept } }: { game: FinishedGame }): VNode {
  const [record, setRecord] = useState<GameRecord>({
    enteredAt: finishedAt,
    ...kept,
    playedAt: finishedAt,
  });
  const shown = withPresentNames(record, finishedAt);
  const sheet = sheetOf(shown);
  const { game, names } = progressOf(shown);
  const { headline, detail } = describeOutcome(game, names);

  async function change(corrected: GameRecord, notice?: string): Promise<void> {
    if (!(await keepCorrected(id, corrected))) return;
    if (!progressOf(corrected).game.outcome) {
      navigate("");
      return notify({ text: say("sheet.kept.reopened"), brief: true });
    }
    setRecord(corrected);
    if (notice) notify({ text: notice, brief: true });
  }

  function changeSheet(changed: Sheet, notice?: string): void {
    // A game is stored under the names that it was played with.
    const columns = changed.columns.map((column) => ({
      ...column,
      player: record.players[shown.players.indexOf(column.player)] ?? column.player,
    }));
    void change(recordOf({ ...changed, columns }, record), notice);
  }

  return (
    <Page title={headline}>
      <p>{detail}</p>
      <SheetGrid sheet={sheet} onChange={changeSheet} />
      <DateForm
        time={record.playedAt as number}
        onChange={(playedAt) =>
          change(
            { ...record, playedAt },
            say("sheet.kept.dateChanged", { date: dateWords(playedAt) }),
          )
        }
      />
      <LineUp sheet={sheet} onChange={changeSheet} />
      <RulesCard rules={record.rules} />
      <a href="#/history">{say("sheet.kept.backLink")}</a>
    </Page>
  );
}

async function readSheetGame(id: string): Promise<FinishedGame | null> {
  const [found] = await readGames([id]).catch(() => []);
  const game = readStored(id, found?.[1]);
  return game && modeOf(game.record) === "real-box" ? game : null;
}

/** A real-box game of the history on its sheet, where it can be corrected or given another date. */
export function KeptSheet({ rest }: ScreenProps): VNode {
  // The address goes on after the id, or punctuation at the id's end would be trimmed off.
  const [id] = rest.split("/");
  const found = useAnswer(
    async () => ({ game: await readSheetGame(decodeURIComponent(id)) }),
    [id],
  );
  if (found?.game) return <Editor key={id} game={found.game} />;
  return (
    <Page title={found ? say("history.game.cannotOpen") : say("game.sheet.title")}>
      <a href="#/history">{say("sheet.kept.backLink")}</a>
    </Page>
  );
}
