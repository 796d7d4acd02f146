import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../text/words.js";
import { ask } from "../../parts/controls/ask.js";
import { Button } from "../../parts/controls/Button.js";
import { MAX_ARCHIVE_BYTES } from "../../services/history/archive.js";
import type { Contents } from "../../services/history/contents.js";
import { notifyFailure } from "../../services/notices.js";
import { chooseFile } from "../../services/share/choose-file.js";
import { withMessages } from "../../services/with-messages.js";
import { deleteGames } from "./deletions.js";

type Transfer = typeof import("../../services/history/transfer.js");

/** Exporting, importing and clearing the history. */
export function Keeping({ games, unreadable }: Contents): VNode {
  const [report, setReport] = useState("");

  /** Runs a job, and shows the sentence that it ends with, if it has one. */
  async function attempt(failure: string, job: (transfer: Transfer) => unknown): Promise<void> {
    setReport("Working…");
    try {
      setReport(
        String(
          (await job(await withMessages(() => import("../../services/history/transfer.js")))) ?? "",
        ),
      );
    } catch (error) {
      setReport("");
      const isFull = (error as Error).name === "QuotaExceededError";
      notifyFailure(failure, isFull ? "this browser’s storage is full" : error);
    }
  }

  const exporting = (job: (transfer: Transfer) => unknown) => () =>
    attempt("The export failed", job);

  async function importFile(): Promise<void> {
    const failure = "That file cannot be imported";
    const file = await chooseFile(MAX_ARCHIVE_BYTES).catch((error) =>
      notifyFailure(failure, error),
    );
    if (file) await attempt(failure, ({ importAll }) => importAll(file));
  }

  async function deleteAll(): Promise<void> {
    const agreed = await ask({
      title: `Delete ${counted(games.length, "game")}?`,
      text: "You can undo it until this page is closed or reloaded.",
      yes: "Delete",
      no: "Keep",
    });
    if (agreed) await deleteGames(games);
  }

  return (
    <section class="card stack tight">
      <h2>Keep it safe</h2>
      <p class="soft">
        The history is on this device only. Export it as a backup, or to move it to another.
      </p>
      <div class="row">
        <Button onClick={exporting(({ exportAll }) => exportAll())}>Export</Button>
        <Button onClick={importFile}>Import</Button>
        <Button
          unavailable={games.length === 0}
          onClick={exporting(({ exportCsv }) => exportCsv(games))}
        >
          CSV for a spreadsheet
        </Button>
        <Button unavailable={games.length === 0} onClick={deleteAll}>
          Delete all
        </Button>
      </div>
      <p role="status">{report}</p>
      {unreadable.length > 0 && (
        <>
          <p class="error">
            {counted(unreadable.length, "stored game is", "stored games are")} damaged or from a
            newer release, and left out of the figures and exports.
          </p>
          <div class="row">
            <Button onClick={exporting(({ exportUnreadable }) => exportUnreadable(unreadable))}>
              Download unreadable games
            </Button>
            <Button onClick={() => deleteGames([], unreadable)}>Delete unreadable games</Button>
          </div>
        </>
      )}
    </section>
  );
}
