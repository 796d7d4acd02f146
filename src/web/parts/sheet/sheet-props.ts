import type { Sheet } from "../../../record/sheet/sheet.js";

/** What every editor of a sheet is given. */
export interface SheetProps {
  sheet: Sheet;
  /** `news` is a sentence to show once the change is kept. */
  onChange: (sheet: Sheet, news?: string) => void;
}
