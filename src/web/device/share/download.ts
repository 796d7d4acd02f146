import { type GameRecord, writeRecord } from "../../../record/record.js";
/** Hands the player a file. */
export function download(name: string, content: string | Blob, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function exportRecord(record: GameRecord): void {
  download("shut-the-box-game.json", writeRecord(record));
}
