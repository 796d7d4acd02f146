import {
  type GameRecord,
  MAX_RECORD_BYTES,
  parseRecord,
  writeRecord,
} from "../../../record/record.js";
import { unwrap } from "../../../text/problems.js";
import { notifyFailure } from "../notices.js";
import { chooseFile } from "./choose-file.js";
import { download } from "./download.js";

export function exportRecord(record: GameRecord): void {
  download("shut-the-box-game.json", writeRecord(record));
}

/** The record in a file that the player chooses. Null if they cancel, or after saying what is wrong. */
export async function importRecord(): Promise<GameRecord | null> {
  try {
    const bytes = await chooseFile(MAX_RECORD_BYTES);
    return bytes && unwrap(parseRecord(bytes));
  } catch (error) {
    notifyFailure("That file cannot be opened", error);
    return null;
  }
}
