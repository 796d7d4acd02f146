// On the site this module stands in for the compiled English. All code that has words waits for it,
// so no other language is ever shown.

import type { Catalogue } from "../../text/catalogue.js";
import { fetchMessages, languagesByPreference } from "./language.js";

/** Offline, a device has only the languages that it has shown before. */
async function firstToLoad([language, ...others]: string[]): Promise<Catalogue> {
  try {
    return { language, messages: await fetchMessages(language) };
  } catch (error) {
    if (others.length === 0) throw error;
    return firstToLoad(others);
  }
}

export const catalogue: Catalogue = await firstToLoad(languagesByPreference());
