import { number, object, optional, string } from "valibot";
import type { PersonId } from "../../../ledger/ledger.js";
import { YOU } from "../../../record/default-names.js";
import { type Stored, stored } from "../storage/stored.js";

export interface OwnPerson {
  /** In History. Without one, the name finds them. */
  readonly id?: PersonId;
  readonly name: string;
}

/** Who plays the games that have no set-up: "You", or whoever that has been renamed to. */
export const ownPerson: Stored<OwnPerson> = stored<OwnPerson>(
  "own-person",
  object({ id: optional(number()), name: string() }),
  () => ({ name: YOU }),
);
