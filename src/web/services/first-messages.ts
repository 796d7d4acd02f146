// On the site this module stands in for the compiled English. All code that has words waits for it,
// so no other language is ever shown.
import type { Catalogue } from "../../text/catalogue.js";
import { fetchMessages, preferredLanguage } from "./language.js";

const language = preferredLanguage();

export const catalogue: Catalogue = { language, messages: await fetchMessages(language, "first") };
