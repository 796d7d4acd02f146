import type { Messages } from "../../text/catalogue.js";
import { LANGUAGE_NAMES } from "../../text/compiled/languages.js";

/** The first of the browser's languages that the game speaks. */
export function preferredLanguage(): string {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return wanted.find((code) => Object.hasOwn(LANGUAGE_NAMES, code)) ?? "en";
}

/** The messages that the first screen needs, or all the others. */
export async function fetchMessages(language: string, part: "first" | "rest"): Promise<Messages> {
  const prefix = document.querySelector<HTMLMetaElement>('meta[name="messages"]')?.content;
  return (await fetch(`${prefix}${language}-${part}.json`)).json();
}
