import type { GameRecord } from "../../../record/record.js";
import { notifyNotLoaded } from "../../device/notices.js";
import type { IntoGroup } from "./sheet-target.js";

interface ImportOptions {
  into?: IntoGroup;
  /** What to do with a file of one game. Without it, a finished game joins History. */
  open?: (record: GameRecord) => unknown;
  onChosen?: () => void;
}

/** Null if the player cancels. */
async function chooseFile(into?: IntoGroup): Promise<File | null> {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = `${into ? "" : ".json,application/json,"}.csv,.tsv,.txt,.xlsx`;
  input.hidden = true;
  // Safari on an iPhone may never tell of a choice in an input that is outside the document.
  document.body.append(input);
  await new Promise((done) => {
    input.onchange = input.oncancel = done;
    input.click();
  });
  input.remove();
  return input.files?.[0] ?? null;
}

/** What every Import button does. It takes any file that the game exports, and any spreadsheet. */
export async function importFile({ into, open, onChosen }: ImportOptions = {}): Promise<void> {
  const file = await chooseFile(into);
  if (!file) return;
  onChosen?.();
  await import("./importing.js").then(
    ({ importChosen }) => importChosen(file, open, into),
    notifyNotLoaded,
  );
}

export function importCells(into?: IntoGroup): Promise<void> {
  return import("./import-sheet.js").then(
    ({ importPasted }) => importPasted(into),
    notifyNotLoaded,
  );
}
