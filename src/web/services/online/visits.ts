import {
  array,
  boolean,
  nullable,
  number,
  object,
  optional,
  picklist,
  pipe,
  string,
  transform,
  union,
} from "valibot";
import { DEFAULT_RULES } from "../../../rules/settings.js";
import type { DiceFault, DiceNotes } from "../../../table/dice-notes.js";
import { newSecret } from "../../../table/fair-dice.js";
import type { Settings } from "../../../table/state.js";
import { randomWord } from "../random.js";
import { rulesSchema } from "../storage/schemas.js";
import { type Stored, stored } from "../storage/stored.js";

/** What this device keeps of a table that it has been to. */
export interface Visit {
  readonly code: string;
  /** Opens this device's seat. Only the server ever sees it. */
  readonly token: string;
  /** The source of this device's contributions to the dice. Nobody ever sees it. */
  readonly salt: string;
  /** Who was there when it last had a seat; empty if it has none. */
  readonly company: readonly string[];
  readonly diceNotes: readonly DiceNotes[];
  /** The seed commitments of its matches that were played to the end. */
  readonly finished: readonly string[];
  /** Those of them that have reached the history. */
  readonly kept: readonly string[];
  /** The id of the latest finished match that the server has told it of. */
  readonly toldUpTo?: number;
  /** Set once the server has said that it no longer has the table, so that it is not asked again. */
  readonly isGone?: boolean;
  /** The group that its matches count for, if the table was opened from one. */
  readonly group?: string;
}

const MOST_VISITS = 50;

/** The first release stored a fault as an English sentence, which these words tell apart. */
const FAULT_WORDS: Record<DiceFault["code"], string> = {
  "terms-changed": "sealed",
  "roll-changed": "undone",
  "wrong-seed": "the seed is",
  "wrong-contribution": "does not match",
  "wrong-roll": "the proof gives",
  "no-dice": "without the dice",
  "bad-proof": "dice proof",
};

const FAULT_CODES = Object.keys(FAULT_WORDS) as DiceFault["code"][];

function faultIn(sentence: string): DiceFault {
  const code = FAULT_CODES.find((each) => sentence.includes(FAULT_WORDS[each])) ?? "bad-proof";
  return { code, action: Number(/^action (\d+)/.exec(sentence)?.[1]) || undefined };
}

const notes = object({
  seedCommitment: string(),
  seat: number(),
  contribution: string(),
  terms: nullable(string()),
  rolls: string(),
  contradiction: nullable(
    union([
      object({ code: picklist(FAULT_CODES), action: optional(number()) }),
      pipe(string(), transform(faultIn)),
    ]),
  ),
});

/** Storage has the dice notes under `testimonies`, where a tab of the first release looks for them. */
const storedVisit = object({
  code: string(),
  token: string(),
  salt: string(),
  company: array(string()),
  testimonies: array(notes),
  finished: array(string()),
  kept: array(string()),
  toldUpTo: optional(number()),
  isGone: optional(boolean()),
  group: optional(string()),
});

const visit = pipe(
  storedVisit,
  transform(({ testimonies, ...rest }) => ({ ...rest, diceNotes: testimonies })),
);

/** The latest first. */
export const visits: Stored<readonly Visit[]> = stored<readonly Visit[]>(
  "tables",
  array(visit),
  () => [],
  (all) => all.map(({ diceNotes, ...rest }) => ({ ...rest, testimonies: diceNotes })),
);

export const lastTableSetUp: Stored<Settings & { name: string }> = stored(
  "table-set-up",
  object({ name: string(), rules: rulesSchema, turnSeconds: nullable(number()) }),
  () => ({ name: "", rules: DEFAULT_RULES, turnSeconds: null }),
);

/** Notes an arrival at a table, with the secrets of any earlier one. */
export function beginVisit(code: string, token: string = newSecret(randomWord)): Visit {
  const salt = newSecret(randomWord);
  const fresh = { code, token, salt, company: [], diceNotes: [], finished: [], kept: [] };
  visits.update((all) => {
    const others = all.filter((other) => other.code !== code);
    // Tables that were only looked at make way before any with a seat.
    others.sort((a, b) => Number(a.company.length === 0) - Number(b.company.length === 0));
    // A table that was gone may be back, from a backup or under a code that is used again.
    const known = all.find((other) => other.code === code) ?? fresh;
    return [{ ...known, isGone: undefined }, ...others].slice(0, MOST_VISITS);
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
