import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Ledger } from "../../../ledger/ledger.js";
import { resultOf } from "../../../ledger/results.js";
import { RESULT_COLUMNS, resultRows } from "../../../ledger/spreadsheet.js";
import { csvLines, csvTitles } from "../../../record/csv.js";
import { say, sentences } from "../../../text/say.js";
import { dateWords } from "../../device/dates.js";
import { presentExtras } from "../../device/files/extras.js";
import { attempt } from "../../device/notices.js";
import { download } from "../../device/share/download.js";
import { downloadCsv } from "../../device/share/download-csv.js";
import { consent, lastExport } from "../../device/storage/backups.js";
import { isPersistent } from "../../device/storage/persistence.js";
import { inWorker } from "../../device/worker/client.js";
import { ask } from "../../ui/controls/ask.js";
import { Button } from "../../ui/controls/Button.js";
import { ImportButtons } from "../../ui/files/ImportButtons.js";
import { KeepHistory } from "../../ui/sync/KeepHistory.js";
import type { Contents } from "./contents.js";
import { deleteGames, deleteUnreadable, exportUnreadable } from "./deletions.js";

async function exportAll(): Promise<void> {
  download("shut-the-box-history.json", await inWorker("exportHistory", presentExtras()));
  lastExport.update(() => Date.now());
}

function exportCsv(ledger: Ledger, games: Contents["games"]): void {
  const columns = RESULT_COLUMNS.history;
  const rows = games
    .toReversed()
    .flatMap(({ id }) => resultRows(ledger, resultOf(ledger, { result: id }), columns));
  downloadCsv("shut-the-box-history.csv", csvTitles(columns) + csvLines(rows));
}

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
  const isKept = consent.value.agreed !== null;
  const working = say("history.backup.working");

  const exporting = (job: () => unknown) => async () => {
    setReport(working);
    await attempt(say("history.backup.exportFailed"), job);
    setReport("");
  };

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
    <section class="card stack tight history-plain">
      <h2>{say("history.backup.title")}</h2>
      <KeepHistory />
      {!isKept && <p class="soft">{say("history.backup.help")}</p>}
      {!isKept && games.length > 0 && <p>{exportAdvice(games)}</p>}
      <div class="row">
        <Button onClick={exporting(exportAll)}>{say("history.backup.exportButton")}</Button>
        <Button
          unavailable={games.length === 0}
          onClick={exporting(() => exportCsv(ledger, games))}
        >
          {say("history.backup.csvButton")}
        </Button>
      </div>
      <p role="status">{report}</p>
      <ImportButtons />
      <div class="row">
        <Button look="danger" unavailable={games.length === 0} onClick={deleteAll}>
          {say("history.backup.deleteAllButton")}
        </Button>
      </div>
      {unreadable.length > 0 && (
        <>
          <p class="error">{say("history.unreadable.count", { count: unreadable.length })}</p>
          <div class="row">
            <Button onClick={exporting(() => exportUnreadable(unreadable))}>
              {say("history.unreadable.downloadButton")}
            </Button>
            <Button look="danger" onClick={() => deleteUnreadable(unreadable)}>
              {say("history.unreadable.deleteButton")}
            </Button>
          </div>
        </>
      )}
    </section>
  );
}
