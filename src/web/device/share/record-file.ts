import { type GameRecord, writeRecord } from "../../../record/record.js";
import { download } from "./download.js";

export function exportRecord(record: GameRecord): void {
  download("shut-the-box-game.json", writeRecord(record));
}
