import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lastChange } from "../../../ledger/ledger.js";
import { summarise } from "../../../ledger/summary.js";
import { playersIn } from "../../../record/named-players.js";
import type { GameRecord } from "../../../record/record.js";
import { recordOf, sheetOf } from "../../../record/sheet/in-record.js";
import type { Sheet } from "../../../record/sheet/sheet.js";
import { describeOutcome } from "../../../text/outcome.js";
import { rulesName } from "../../../text/rules-title.js";
import { say } from "../../../text/say.js";
import { navigate, type ScreenProps } from "../../device/address.js";
import { dateWords } from "../../device/dates.js";
import { finish, history, saveFinished } from "../../device/ledger/device.js";
import { keptGames, type RecordedGame, withRecords } from "../../device/ledger/kept-games.js";
import { isUnderWay, savedGame } from "../../device/local-game/saved-game.js";
import { modeOf } from "../../device/local-game/shared-game.js";
import { attempt, notify } from "../../device/notices.js";
import { progressOf } from "../../device/progress.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Page } from "../../ui/controls/Page.js";
import { RulesCard } from "../../ui/game/RulesCard.js";
import { askToDrop } from "../../ui/game/start.js";
import { DateForm } from "../../ui/sheet/DateForm.js";
import { LineUp } from "../../ui/sheet/LineUp.js";
import { SheetGrid } from "../../ui/sheet/SheetGrid.js";
import { resultLines, ShareLines } from "../../ui/standings/ShareLines.js";

/** A game as the editor found it, with its version then and those that the editor has made since. */
type Opened = RecordedGame & { readonly versions: Set<string> };

async function versionOf(id: string): Promise<string | undefined> {
  const result = (await history.read()).resultsById.get(id);
  return result && lastChange(result).id;
}

/** Keeps a corrected game. One that is no longer finished goes on the table, to be played out. */
function keepCorrected(opened: Opened, record: GameRecord, time?: number): void {
  const { id, game, versions } = opened;
  const save = savedGame.peek();
  const group = save.id === id ? save.group : undefined;
  if (save.id === id || !progressOf(record).game.outcome) {
    savedGame.update(() => ({ id, mode: "real-box", record, picked: [], stopped: false, group }));
  }
  // Another tab may have renamed someone meanwhile.
  const names = playersIn(opened.record).map(({ name }) => name);
  const people = playersIn(record).map(({ name }) => game.seating[names.indexOf(name)] ?? null);
  const playedAt = time === undefined ? undefined : new Date(time).toISOString();
  versions.add(finish({ id, record, people, playedAt, group }));
}

function Editor({ opened, onStale }: { opened: Opened; onStale: () => void }): VNode {
  const [{ record, time }, setShown] = useState({ record: opened.record, time: opened.finishedAt });
  const sheet = sheetOf(record);
  const { game, names } = progressOf(record);
  const { headline, detail } = describeOutcome(game, names);

  async function change(corrected: GameRecord, notice?: string, moved?: number): Promise<void> {
    const [save, isOver] = [savedGame.peek(), progressOf(corrected).game.outcome !== null];
    const dropsGame = !isOver && save.id !== opened.id && isUnderWay(save);
    if (dropsGame && !(await askToDrop(save.stopped))) return;
    const version = await attempt(say("history.refreshFailed"), () => versionOf(opened.id));
    if (!version || !opened.versions.has(version)) {
      notify({ text: say("sheet.kept.changedElsewhere") });
      return onStale();
    }
    keepCorrected(opened, corrected, moved);
    if (!isOver) {
      navigate("");
      return notify({ text: say("sheet.kept.reopened"), brief: true });
    }
    setShown({ record: corrected, time: moved ?? time });
    if (notice) notify({ text: notice, brief: true });
  }

  function changeSheet(changed: Sheet, notice?: string): void {
    void change(recordOf(changed, record), notice);
  }

  return (
    <Page title={headline}>
      <div class="row spread">
        <p>{detail}</p>
        <ShareLines
          about={[dateWords(time), rulesName(record.rules)]}
          lines={resultLines(record.rules, summarise(record)?.seats ?? [])}
        />
      </div>
      <SheetGrid sheet={sheet} onChange={changeSheet} />
      <DateForm
        time={time}
        onChange={(to) =>
          change(record, say("sheet.kept.dateChanged", { date: dateWords(to) }), to)
        }
      />
      <LineUp sheet={sheet} onChange={changeSheet} />
      <RulesCard rules={record.rules} />
      <a href="#/history">{say("sheet.kept.backLink")}</a>
    </Page>
  );
}

async function openSheetGame(id: string): Promise<Opened | null> {
  await saveFinished();
  const ledger = await history.read().catch(() => null);
  const result = ledger?.resultsById.get(id);
  if (!result) return null;
  const versions = new Set([lastChange(result).id]);
  const [found] = await withRecords(keptGames({ results: [result] }));
  return found && modeOf(found.record) === "real-box" ? { ...found, versions } : null;
}

/** A real-box game of the history on its sheet, where it can be corrected or given another date. */
export function KeptSheet({ rest }: ScreenProps): VNode {
  // The address goes on after the id, or punctuation at the id's end would be trimmed off.
  const [id] = rest.split("/");
  const [openings, setOpenings] = useState(0);
  const found = useAnswer(
    async () => ({ opened: await openSheetGame(decodeURIComponent(id)) }),
    [id, openings],
  );
  if (found?.opened)
    return <Editor opened={found.opened} onStale={() => setOpenings(openings + 1)} />;
  return (
    <Page title={found ? say("history.game.cannotOpen") : say("game.sheet.title")}>
      <a href="#/history">{say("sheet.kept.backLink")}</a>
    </Page>
  );
}
