import { say } from "../../../text/say.js";
import { request } from "../../device/group/client.js";
import { sendWaiting } from "../../device/ledger/device.js";
import { attempt, notify } from "../../device/notices.js";
import { type PastImport, pastImports } from "../../device/storage/imports.js";
import { inWorker } from "../../device/worker/client.js";
import type { IntoGroup } from "./into-group.js";

export function undoSheet(past: PastImport, into?: IntoGroup): Promise<void> {
  const { batch, joined } = past;
  return attempt(say("import.undoFailed"), async () => {
    if (into) await request(into.key, "POST api/group/undo", { body: { batch, joined } });
    else await inWorker("undoImport", past);
    pastImports.update((all) => all.filter((other) => other.batch !== batch));
    void (into ? into.refresh() : sendWaiting());
    notify({ text: say("import.undone"), brief: true });
  });
}
