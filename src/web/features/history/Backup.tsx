import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say, sentences } from "../../../text/say.js";
import { dateWords } from "../../device/dates.js";
import { importFile } from "../../device/history/import-file.js";
import { attempt } from "../../device/notices.js";
import { chooseFile } from "../../device/share/choose-file.js";
import { isPersistent } from "../../device/storage/persistence.js";
import { ask } from "../../ui/controls/ask.js";
import { Button } from "../../ui/controls/Button.js";
import { openGame } from "../../ui/game/start.js";
import type { Contents } from "./contents.js";
import { deleteGames, deleteUnreadable, exportUnreadable } from "./deletions.js";
import { exportAll, exportCsv } from "./export-file.js";
import { lastExport } from "./last-export.js";

/** How far the last export is behind, and whether the browser may delete what it lacks. */
function exportAdvice(games: Contents["games"]): string {
  const time = lastExport.value;
  const count = games.filter(({ finishedAt }) => finishedAt > (time ?? -1)).length;
  return sentences(
    time === null
      ? say("history.backup.neverExported")
      : say("history.backup.lastExported", { date: dateWords(time), count }),
    count > 0 &&
      (isPersistent.value
        ? say("history.backup.exportBeforeClearing")
        : say("history.backup.exportBeforeBreak")),
  );
}

/** Exporting, importing and clearing the history. */
export function Backup({ ledger, games, unreadable }: Contents): VNode {
  const [report, setReport] = useState("");
  const working = say("history.backup.working");

  const exporting = (job: () => unknown) => async () => {
    setReport(working);
    await attempt(say("history.backup.exportFailed"), job);
    setReport("");
  };

  async function chooseAndImport(): Promise<void> {
    const file = await chooseFile();
    if (!file) return;
    setReport(working);
    const imported = await importFile(file, "keep");
    setReport(imported && "report" in imported ? imported.report : "");
    if (imported && "record" in imported) await openGame(imported.record);
  }

  async function deleteAll(): Promise<void> {
    const agreed = await ask({
      title: say("history.deleteAll.title", { count: games.length }),
      text: say("history.deleteAll.text"),
      yes: say("history.deleteAll.deleteButton"),
      no: say("history.deleteAll.keepButton"),
    });
    if (agreed) await deleteGames(games);
  }

  return (
    <section class="card stack tight">
      <h2>{say("history.backup.title")}</h2>
      <p class="soft">{say("history.backup.help")}</p>
      {games.length > 0 && <p>{exportAdvice(games)}</p>}
      <div class="row">
        <Button onClick={exporting(exportAll)}>{say("history.backup.exportButton")}</Button>
        <Button onClick={chooseAndImport}>{say("history.backup.importButton")}</Button>
        <Button
          unavailable={games.length === 0}
          onClick={exporting(() => exportCsv(ledger, games))}
        >
          {say("history.backup.csvButton")}
        </Button>
        <Button unavailable={games.length === 0} onClick={deleteAll}>
          {say("history.backup.deleteAllButton")}
        </Button>
      </div>
      <p role="status">{report}</p>
      {unreadable.length > 0 && (
        <>
          <p class="error">{say("history.unreadable.count", { count: unreadable.length })}</p>
          <div class="row">
            <Button onClick={exporting(() => exportUnreadable(unreadable))}>
              {say("history.unreadable.downloadButton")}
            </Button>
            <Button onClick={() => deleteUnreadable(unreadable)}>
              {say("history.unreadable.deleteButton")}
            </Button>
          </div>
        </>
      )}
    </section>
  );
}
