import { fetchMessages, messagesUrl } from "../language.js";
import { LANGUAGE_CACHE } from "./messages.js";

/** Fetches a language, and keeps it for play offline where the browser can. */
export async function keepLanguage(language: string): Promise<void> {
  const urls = [messagesUrl(language, "first"), messagesUrl(language, "rest")];
  if (!("caches" in globalThis)) return void (await fetchMessages(language, "first"));
  await (await caches.open(LANGUAGE_CACHE)).addAll(urls);
}
