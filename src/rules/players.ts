import { fail, ok, type Result } from "./result.js";
import { isObject, notAnObject, parseChoice, quote } from "./unchecked.js";

/** A computer opponent's strength, weakest first. */
export type BotLevel = "random" | "casual" | "greedy" | "perfect";

export const BOT_LEVELS: readonly BotLevel[] = ["random", "casual", "greedy", "perfect"];

/** Whoever sits in a seat: a person, or with `bot` a computer. */
export interface Player {
  readonly name: string;
  readonly bot?: BotLevel;
}

const MAX_NAME_LENGTH = 24;

function isTooLong(name: string): boolean {
  // Loading the segmenter takes milliseconds, which ordinary names need not pay.
  if (name.length <= MAX_NAME_LENGTH) return false;
  let characters = 0;
  for (const _ of new Intl.Segmenter().segment(name)) {
    if (++characters > MAX_NAME_LENGTH) return true;
  }
  return false;
}

export function parseName(name: unknown): Result<string> {
  if (typeof name !== "string") {
    return fail({ code: "bad-shape", field: "name", found: quote(name), expected: "text" });
  }
  if (name === "") return fail({ code: "empty-name" });
  return isTooLong(name) ? fail({ code: "long-name", max: MAX_NAME_LENGTH }) : ok(name);
}

/** Checks an unchecked player, and keeps any fields that it does not know. */
export function parsePlayer(input: unknown): Result<Player> {
  if (!isObject(input)) return notAnObject("a player", input);
  const { bot, ...others } = input;
  const name = parseName(input.name);
  if (!name.ok) return name;
  const person = { ...others, name: name.value };
  if (bot === undefined || bot === null) return ok(person);
  const level = parseChoice("bot", BOT_LEVELS, bot);
  return level.ok ? ok({ ...person, bot: level.value }) : level;
}
