// Where else this device's History is: in an export, or with the profile.
import { nullable, number, object, string } from "valibot";
import { type Stored, stored } from "./stored.js";

/** When the history was last exported, in milliseconds since 1970. */
export const lastExport: Stored<number | null> = stored<number | null>(
  "last-export",
  nullable(number()),
  () => null,
);

/** Editions of the profile's log. `asked` is empty if there was none to ask about. */
type Consent = Record<"agreed" | "asked", string | null>;

export const consent: Stored<Consent> = stored<Consent>(
  "keep-history",
  object({ agreed: nullable(string()), asked: nullable(string()) }),
  () => ({ agreed: null, asked: null }),
);
