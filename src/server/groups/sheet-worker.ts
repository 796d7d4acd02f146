// Each spreadsheet is read in a thread of its own, which ends with it and gives its memory back.
import { readSpreadsheet } from "../../ledger/import/read.js";
import type { SheetOptions } from "../../ledger/import/sheet.js";

export default function read([file, options]: [Uint8Array, SheetOptions]): unknown {
  return readSpreadsheet(file, options);
}
