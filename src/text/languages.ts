import { LANGUAGE_NAMES } from "./compiled/languages.js";

/** Those of some language tags, such as `pt-BR`, that the game has a catalogue for. */
export function spokenAmong(tags: readonly string[]): string[] {
  const codes = tags.map((tag) => String(tag).split("-")[0].toLowerCase());
  return [...new Set(codes)].filter((code) => Object.hasOwn(LANGUAGE_NAMES, code));
}
