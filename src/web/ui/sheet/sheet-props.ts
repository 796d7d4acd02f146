import type { Sheet } from "../../../record/sheet/sheet.js";

/** What every editor of a sheet is given. */
export interface SheetProps {
  sheet: Sheet;
  /** `notice` is a sentence to show once the change is kept. */
  onChange: (sheet: Sheet, notice?: string) => void;
}
