import type { Named } from "../../../ledger/files.js";
import type { Rules } from "../../../rules/settings.js";

/** A group that takes a spreadsheet in History's place. */
export interface IntoGroup {
  readonly id: string;
  /** The organiser's. */
  readonly key: string;
  readonly roster: readonly Named[];
  /** Those that the preview starts with. */
  readonly rules?: Rules;
  refresh(): Promise<void>;
}
