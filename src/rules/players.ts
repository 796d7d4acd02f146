import type { Problem } from "./problems.js";
import { fail, ok, type Result } from "./result.js";
import { isObject, notAnObject, parseChoice, quote } from "./unchecked.js";

/** A computer opponent's strength, weakest first. */
export type BotLevel = "random" | "casual" | "greedy" | "perfect";

export const BOT_LEVELS: readonly BotLevel[] = ["random", "casual", "greedy", "perfect"];

/** Whoever sits in a seat: a person, or with `bot` a computer. */
export interface Player {
  readonly name: string;
  readonly bot?: BotLevel;
  /** In the web game, this person does the sums unaided. It does not affect play. */
  readonly workItOut?: boolean;
  /** In the web game, false takes this person's hints away. */
  readonly hints?: boolean;
}

const MAX_NAME_LENGTH = 24;
/** One character can bear any number of accents. This many bytes hold 24 of the longest emoji. */
const MAX_NAME_BYTES = 1000;

export const LARGE_NAME: Problem = { code: "large-name", maxBytes: MAX_NAME_BYTES };

export function isLargeName(name: string): boolean {
  if (name.length * 3 <= MAX_NAME_BYTES) return false;
  return name.length > MAX_NAME_BYTES || new TextEncoder().encode(name).length > MAX_NAME_BYTES;
}

function isTooLong(name: string): boolean {
  // Loading the segmenter takes milliseconds, which ordinary names need not pay.
  if (name.length <= MAX_NAME_LENGTH) return false;
  let characters = 0;
  for (const _ of new Intl.Segmenter().segment(name)) {
    if (++characters > MAX_NAME_LENGTH) return true;
  }
  return false;
}

/** Checks the name in a record, which may be blank. Only `parseNewName` refuses that. */
function parseName(name: unknown): Result<string> {
  if (typeof name !== "string") {
    return fail({ code: "bad-shape", field: "name", found: quote(name), expected: "text" });
  }
  if (name === "") return fail({ code: "empty-name" });
  return isTooLong(name) ? fail({ code: "long-name", max: MAX_NAME_LENGTH }) : ok(name);
}

/** The flags of England, Scotland and Wales differ only in characters that are otherwise unseen. */
const REGION_FLAG = /(\u{1F3F4}[\u{E0061}-\u{E007A}]+\u{E007F})/u;
/** The empty Braille cell is no space to Unicode, but looks like one. */
const GAPS = /[\s\p{Cc}\u2800]+/gu;
const INVISIBLE = new RegExp(`${REGION_FLAG.source}|\\p{Default_Ignorable_Code_Point}`, "gu");

/**
 * Text that is equal for two names just when they are one person's: letter case, spacing, Unicode
 * forms and invisible characters make no difference. It is empty for a blank name, and never shown.
 */
export function nameKey(name: string): string {
  // Most names are plain words, which need none of the rest.
  if (/^\w+( \w+)?$/.test(name)) return name.toUpperCase();
  const letters = name.replace(INVISIBLE, "$1").normalize("NFKC").toLowerCase();
  // Going on to capitals joins ß with ss, and ς with σ. The Turkish İ has left its dot behind.
  return letters.replaceAll("i\u0307", "i").toUpperCase().normalize().replace(GAPS, " ").trim();
}

export function isNameTaken(name: string, names: readonly string[]): boolean {
  return names.map(nameKey).includes(nameKey(name));
}

/**
 * Makes a typed name one line that cannot turn other text around, or empty if it is blank. Joiners
 * stay, because emoji and several scripts need them.
 */
export function tidyName(typed: string): string {
  const line = typed
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(GAPS, " ")
    .trim();
  return nameKey(line) === "" ? "" : line;
}

/** Checks a name as someone enters it. */
export function parseNewName(typed: string): Result<string> {
  const name = parseStoredName(typed);
  return name.ok && isLargeName(typed) ? fail(LARGE_NAME) : name;
}

/** Checks a name that was entered once, perhaps before there was a limit on its bytes. */
export function parseStoredName(name: string): Result<string> {
  // Tidying sorts the accents, which takes seconds if there are thousands.
  return parseName(isLargeName(name) ? name : tidyName(name));
}

/** Checks an unchecked player, and keeps any fields that it does not know. */
export function parsePlayer(input: unknown): Result<Player> {
  if (!isObject(input)) return notAnObject("a player", input);
  const { bot, workItOut, hints, ...others } = input;
  const name = parseName(input.name);
  if (!name.ok) return name;
  const person = {
    ...others,
    name: name.value,
    ...(typeof workItOut === "boolean" && { workItOut }),
    ...(typeof hints === "boolean" && { hints }),
  };
  if (bot === undefined || bot === null) return ok(person);
  const level = parseChoice("bot", BOT_LEVELS, bot);
  return level.ok ? ok({ ...person, bot: level.value }) : level;
}
