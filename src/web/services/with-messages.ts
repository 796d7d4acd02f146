import { catalogue } from "../../text/compiled/english.js";
import { fetchMessages } from "./language.js";

let hasAll = false;

/** Loads code that the first screen does without, and before it the messages that it may need. */
export async function withMessages<Module>(load: () => Promise<Module>): Promise<Module> {
  if (!hasAll) Object.assign(catalogue.messages, await fetchMessages(catalogue.language, "rest"));
  hasAll = true;
  return load();
}
