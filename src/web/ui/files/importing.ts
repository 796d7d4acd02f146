// An import, from the chosen file to its report and its Undo.
import type { GameRecord } from "../../../record/record.js";
import { say, sentences } from "../../../text/say.js";
import { navigate } from "../../device/address.js";
import { addExtras } from "../../device/files/extras.js";
import type { Imported } from "../../device/files/tasks.js";
import { importGroup } from "../../device/group/client.js";
import { connect, sendWaiting } from "../../device/ledger/device.js";
import { attempt, notify } from "../../device/notices.js";
import { tablesOffered } from "../../device/online/offered.js";
import { inOwnWorker, type RunTask } from "../../device/worker/client.js";
import { openGame } from "../game/start.js";
import { importSheet } from "./import-sheet.js";
import { sayFailure, sayFault, sayImported } from "./report.js";
import type { IntoGroup } from "./sheet-target.js";
import { askWhoIsWho } from "./WhoIsWho.js";

/** A large file takes time and memory, so it has its own worker, which ends with it. */
function inWorker<T>(job: (run: RunTask) => Promise<T>): Promise<T> {
  return inOwnWorker(new AbortController().signal, job).catch((error: Error) => {
    throw new Error(sayFailure(error));
  });
}

function report(imported: Imported): void {
  const { added, corrected, known, skipped } = imported;
  const { counts, unreadable, takeBack } = addExtras(imported.extras, imported.own);
  const changes = { ...counts, games: added, corrected: corrected.length };
  const text = sayImported({ ...changes, known }, [...skipped, ...unreadable]);

  async function undo(): Promise<void> {
    await inWorker((run) => run("undoImport", imported));
    takeBack();
    void sendWaiting();
    notify({ text: say("import.undone"), brief: true });
  }
  const run = (): unknown => attempt(say("import.undoFailed"), undo);
  const undoable = { stays: true, action: { label: say("import.undoButton"), run } };
  notify({ text, ...(Object.values(changes).some(Boolean) && undoable) });
  void sendWaiting();
}

async function makeGroup(file: File): Promise<void> {
  if (!tablesOffered) throw new Error(sentences(say("import.fault.group"), say("group.none.text")));
  navigate(`join/${(await importGroup(file)).organiserKey}`);
}

export async function importChosen(
  file: File,
  open?: (record: GameRecord) => unknown,
  into?: IntoGroup,
): Promise<void> {
  if (into) return importSheet(file, into);
  // Only the page can migrate the database. If it is blocked, a single game still opens.
  await connect().catch(() => undefined);
  await attempt(say("problem.inFile"), () =>
    inWorker(async (run): Promise<void> => {
      const opened = await run("openFile", file, !open);
      if (!opened.ok) throw new Error(sayFault(opened.error));
      const { value } = opened;
      if (value.kind === "group") return makeGroup(file);
      if (value.kind === "spreadsheet") return void importSheet(file);
      if (value.kind === "game") return void (await (open ?? openGame)(value.record));
      const whoIsWho = await askWhoIsWho({
        ...value,
        text: say("import.who.text"),
        button: say("history.backup.importButton"),
      });
      if (!whoIsWho) return;
      const imported = await run("importOpened", whoIsWho);
      navigate("history");
      report(imported);
    }),
  );
}
