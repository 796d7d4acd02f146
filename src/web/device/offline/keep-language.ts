import { fetchMessages, messagesUrl } from "../language.js";
import { LANGUAGE_CACHE } from "./messages.js";

/** Fetches a language, and keeps it for play offline where the browser can. */
export async function keepLanguage(language: string): Promise<void> {
  if (!("caches" in globalThis)) return void (await fetchMessages(language));
  await (await caches.open(LANGUAGE_CACHE)).add(messagesUrl(language));
}
