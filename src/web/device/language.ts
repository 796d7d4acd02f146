import type { Messages } from "../../text/catalogue.js";
import { LANGUAGE_NAMES } from "../../text/compiled/languages.js";
import { spokenAmong } from "../../text/languages.js";

/** Messages load before the code that keeps all other stored values, so this one is read here. */
function chosenLanguage(): string {
  try {
    return JSON.parse(localStorage.getItem("shut-the-box.language") ?? "").data;
  } catch {
    return "";
  }
}

/** The game's languages, best first: the one picked here, then the browser's, then English. */
export function languagesByPreference(): string[] {
  return spokenAmong([
    chosenLanguage(),
    ...navigator.languages,
    "en",
    ...Object.keys(LANGUAGE_NAMES),
  ]);
}

export function messagesUrl(language: string): string {
  const prefix = document.querySelector<HTMLMetaElement>('meta[name="messages"]')?.content;
  return `${prefix}${language}.json`;
}

export async function fetchMessages(language: string): Promise<Messages> {
  return (await fetch(messagesUrl(language))).json();
}
