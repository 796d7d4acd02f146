// A spreadsheet's way into History or a group: from its cells to its report and its Undo.
import type { VNode } from "preact";
import type { SheetImport } from "../../../group/api.js";
import type { SheetOptions } from "../../../ledger/import/sheet.js";
import { ok } from "../../../rules/result.js";
import { DEFAULT_RULES } from "../../../rules/settings.js";
import { say } from "../../../text/say.js";
import { navigate } from "../../device/address.js";
import type { SheetTasks } from "../../device/files/sheet-worker.js";
import { sendSheet } from "../../device/group/client.js";
import { connect, sendWaiting } from "../../device/ledger/device.js";
import { notify } from "../../device/notices.js";
import { randomId } from "../../device/random.js";
import { type PastImport, pastImports } from "../../device/storage/imports.js";
import { type Runs, runnerOf } from "../../device/worker/client.js";
import { answerOf } from "../controls/ask.js";
import { Button } from "../controls/Button.js";
import { Dialog } from "../controls/Dialog.js";
import { sayImported } from "./report.js";
import { type Plan, type Reading, SheetPreview } from "./SheetPreview.js";
import type { IntoGroup } from "./sheet-target.js";
import { undoSheet } from "./sheet-target.js";

const IMPORTS_KEPT = 20;

function report(
  { added, skipped, corrected }: SheetImport,
  undo: Pick<PastImport, "batch" | "joined" | "corrected">,
  into?: IntoGroup,
): void {
  const counts = { games: added, corrected, known: skipped, tries: 0, scores: 0, puzzles: 0 };
  const text = sayImported(counts, []);
  const past = { ...undo, at: Date.now(), games: added + corrected };
  const action = { label: say("import.undoButton"), run: () => undoSheet(past, into) };
  if (past.games > 0 && !into)
    pastImports.update((earlier) => [...earlier, past].slice(-IMPORTS_KEPT));
  notify({ text, ...(past.games > 0 && { action }) });
}

async function planForHistory(run: Runs<SheetTasks>): Promise<Plan> {
  // Only the page can migrate the database.
  await connect();
  return {
    ...(await run("forecastHistory")),
    async carryOut(whoIsWho) {
      const batch = randomId();
      const { added, known, corrected, joined } = await run("addToHistory", whoIsWho, batch);
      navigate("history");
      report({ added, skipped: known, corrected: corrected.length }, { batch, joined, corrected });
      void sendWaiting();
    },
  };
}

async function planForGroup(into: IntoGroup, file: Blob, options: SheetOptions): Promise<Plan> {
  const query = { ...options, rules: JSON.stringify(options.rules) };
  const { questions = [], ...counts } = await sendSheet(into.key, file, {
    ...query,
    preview: "true",
  });
  return {
    ...counts,
    questions,
    roster: into.roster,
    async carryOut(whoIsWho) {
      // An address has no room for hundreds of names, and the server knows its own suggestions.
      const changed = questions.filter(({ id, suggested }) => whoIsWho.get(id) !== suggested);
      const who = Object.fromEntries(changed.map(({ id, name }) => [name, whoIsWho.get(id)]));
      const done = await sendSheet(into.key, file, { ...query, who: JSON.stringify(who) });
      await into.refresh();
      report(done, { batch: done.batch ?? "", joined: [], corrected: [] }, into);
    },
  };
}

export function importSheet(file: Blob, into?: IntoGroup): Promise<void> {
  async function read(chosen: SheetOptions, unwanted: AbortSignal): Promise<Reading> {
    const options = { ...chosen, zone: new Intl.DateTimeFormat().resolvedOptions().timeZone };
    const run = runnerOf<SheetTasks>(
      new Worker(new URL("../../device/files/sheet-worker.ts", import.meta.url), {
        type: "module",
      }),
      unwanted,
    );
    const outline = await run("read", file, options);
    if (!outline.ok) return outline;
    const plan = await (into ? planForGroup(into, file, options) : planForHistory(run));
    return ok({ ...outline.value, ...plan });
  }
  const rules = into?.rules ?? DEFAULT_RULES;
  return answerOf<void>((close) => <SheetPreview rules={rules} read={read} onClose={close} />);
}

function PasteCells({ onDone }: { onDone: (cells: string | null) => void }): VNode {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onDone(String(new FormData(event.target as HTMLFormElement).get("cells")));
  }
  // Thousands of rows would take the field seconds to lay out.
  function paste(event: ClipboardEvent): void {
    const cells = event.clipboardData?.getData("text/plain") ?? "";
    if ((event.target as HTMLTextAreaElement).value || !cells.trim().includes("\n")) return;
    event.preventDefault();
    onDone(cells);
  }
  return (
    <Dialog title={say("import.sheet.title")} onClose={() => onDone(null)}>
      <form class="stack tight" onSubmit={submit}>
        <label class="field">
          <span class="label">{say("import.sheet.pasteLabel")}</span>
          <textarea name="cells" dir="auto" rows={5} required autofocus onPaste={paste} />
        </label>
        <p class="soft">{say("import.sheet.fault.no-headings")}</p>
        <Button look="primary">{say("history.backup.importButton")}</Button>
      </form>
    </Dialog>
  );
}

export async function importPasted(into?: IntoGroup): Promise<void> {
  const cells = await answerOf<string | null>((done) => <PasteCells onDone={done} />);
  if (cells !== null) await importSheet(new Blob([cells]), into);
}
