import { type GameRecord, writeRecord } from "../../../record/record.js";
import { navigate } from "../address.js";
import { importFile } from "../history/import-file.js";
import { notify } from "../notices.js";
import { chooseFile } from "./choose-file.js";
import { download } from "./download.js";

export function exportRecord(record: GameRecord): void {
  download("shut-the-box-game.json", writeRecord(record));
}

/**
 * The record in a file that the player chooses. Null if they cancel, after saying what is wrong, or
 * if the file is a whole history: that is imported, and shown.
 */
export async function importRecord(): Promise<GameRecord | null> {
  const file = await chooseFile();
  const imported = file && (await importFile(file, "open"));
  if (!imported) return null;
  if ("record" in imported) return imported.record;
  navigate("history");
  notify({ text: imported.report });
  return null;
}
