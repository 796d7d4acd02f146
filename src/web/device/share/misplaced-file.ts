import { MAX_RECORD_BYTES } from "../../../record/parse-record.js";
import { readSavedFile } from "../../../record/saved-files.js";
import { say } from "../../../text/say.js";

/** For the Import of groups. It reads only as much as one game can hold, so the page never stalls. */
export async function refuseIfForHistory(file: Blob): Promise<void> {
  const start = new Uint8Array(await file.slice(0, MAX_RECORD_BYTES).arrayBuffer());
  const { kind } = readSavedFile(start, MAX_RECORD_BYTES);
  if (kind === "game" || kind === "history") throw new Error(say("import.fault.for-history"));
}
