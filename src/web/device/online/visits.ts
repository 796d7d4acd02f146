import { array, boolean, nullable, number, object, optional, picklist, string } from "valibot";
import { DEFAULT_RULES } from "../../../rules/settings.js";
import type { DiceFault, DiceNotes } from "../../../table/dice-notes.js";
import { newSecret } from "../../../table/secret.js";
import type { Settings } from "../../../table/state.js";
import type { Played } from "../../../table/waiting.js";
import type { OwnPerson } from "../players/own-person.js";
import { randomWord } from "../random.js";
import { rulesSchema } from "../storage/schemas.js";
import { type Stored, stored } from "../storage/stored.js";

/** What this device keeps of a table that it has been to. */
export interface Visit {
  readonly code: string;
  /** Opens this device's seat, until the profile has it. Only the server ever sees it. */
  readonly token?: string;
  /** Whether the profile lists the table. */
  readonly isKept?: boolean;
  /** The source of this device's contributions to the dice. Nobody ever sees it. */
  readonly salt: string;
  /** Who was there when it last had a seat; empty if it has none. */
  readonly company: readonly string[];
  readonly diceNotes: readonly DiceNotes[];
  /** The seed commitments of its matches that were played to the end, and so went to History. */
  readonly finished: readonly string[];
  /** The id of the latest finished match that the server has told it of. */
  readonly toldUpTo?: number;
  /** Set once the server has said that it no longer has the table, so that it is not asked again. */
  readonly isGone?: boolean;
  /** The device's own person as they were when they sat down, if that was under their name. */
  readonly own?: OwnPerson;
  /** How much of its play this device has shown. */
  readonly seen?: Played;
}

/** Of tables that are gone, or were only looked at. Any other may come to wait for its player. */
const MOST_SPARE = 50;

const DICE_FAULTS: readonly DiceFault["code"][] = [
  "terms-changed",
  "roll-changed",
  "wrong-seed",
  "wrong-contribution",
  "wrong-roll",
  "no-dice",
  "bad-proof",
];

const notes = object({
  seedCommitment: string(),
  seat: number(),
  contribution: string(),
  terms: nullable(string()),
  rolls: string(),
  contradiction: nullable(object({ code: picklist(DICE_FAULTS), action: optional(number()) })),
});

const visit = object({
  code: string(),
  token: optional(string()),
  isKept: optional(boolean()),
  salt: string(),
  company: array(string()),
  diceNotes: array(notes),
  finished: array(string()),
  toldUpTo: optional(number()),
  isGone: optional(boolean()),
  own: optional(object({ id: optional(number()), name: string() })),
  seen: optional(object({ match: number(), actions: number() })),
});

/** The latest first. */
export const visits: Stored<readonly Visit[]> = stored<readonly Visit[]>(
  "tables",
  array(visit),
  () => [],
);

export const lastTableSetUp: Stored<Settings & { name: string }> = stored(
  "table-set-up",
  object({ name: string(), rules: rulesSchema, turnSeconds: nullable(number()) }),
  () => ({ name: "", rules: DEFAULT_RULES, turnSeconds: null }),
);

export function newVisit(code: string): Visit {
  return { code, salt: newSecret(randomWord), company: [], diceNotes: [], finished: [] };
}

export function hasSat({ company, diceNotes }: Visit): boolean {
  return company.length > 0 || diceNotes.length > 0;
}

export function isOwn(visit: Visit): boolean {
  return visit.isKept || hasSat(visit);
}

/** Notes an arrival at a table, with the secrets of any earlier one. */
export function beginVisit(code: string, token: string = newSecret(randomWord)): Visit {
  const fresh = { ...newVisit(code), token };
  visits.update((all) => {
    // A table that was gone may be back, from a backup or under a code that is used again.
    const known = all.find((other) => other.code === code) ?? fresh;
    const latest = [{ ...known, isGone: undefined }, ...all.filter((other) => other !== known)];
    const spare = latest.filter((one) => one.isGone || !isOwn(one)).slice(MOST_SPARE);
    return latest.filter((one) => !spare.includes(one));
  });
  return visits.peek()[0];
}

/** Changes a visit, and gives it as it is afterwards. It is put back if another tab dropped it. */
export function updateVisit(known: Visit, change: (latest: Visit) => Visit): Visit {
  let after = known;
  visits.update((all) => {
    const before = all.find(({ code }) => code === known.code);
    after = change(before ?? known);
    if (after === before) return all;
    return before ? all.map((other) => (other === before ? after : other)) : [after, ...all];
  });
  return after;
}

export function forgetVisit(code: string): void {
  visits.update((all) => all.filter((other) => other.code !== code));
}
