// Where a spreadsheet goes, History or a group, and how it is taken out again.

import type { LastImport } from "../../../group/api.js";
import type { Named } from "../../../ledger/files.js";
import type { Rules } from "../../../rules/settings.js";
import { say } from "../../../text/say.js";
import { request } from "../../device/group/client.js";
import { sendWaiting } from "../../device/ledger/device.js";
import { attempt, notify } from "../../device/notices.js";
import { type PastImport, pastImports } from "../../device/storage/imports.js";
import { inWorker } from "../../device/worker/client.js";

/** A group that takes a spreadsheet in History's place. */
export interface IntoGroup {
  /** The organiser's. */
  readonly key: string;
  readonly roster: readonly Named[];
  /** Those that the preview starts with. */
  readonly rules?: Rules;
  readonly lastImport?: LastImport;
  refresh(): Promise<void>;
}

/** A group knows its own imports. Those into History are noted on the device. */
export function lastSheet(into?: IntoGroup): PastImport | undefined {
  if (!into) return pastImports.value.at(-1);
  const last = into.lastImport;
  return last && { ...last, at: Date.parse(last.at), joined: [], corrected: [] };
}

export function undoSheet(past: PastImport, into?: IntoGroup): Promise<void> {
  const { batch } = past;
  return attempt(say("import.undoFailed"), async () => {
    if (into) await request(into.key, "POST api/group/undo", { body: { batch } });
    else await inWorker("undoImport", past);
    pastImports.update((all) => all.filter((other) => other.batch !== batch));
    if (into) await into.refresh();
    else void sendWaiting();
    notify({ text: say("import.undone"), brief: true });
  });
}
