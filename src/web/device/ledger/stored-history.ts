// This device's History, for the page and for workers.
import { announce, watch } from "./channel.js";
import { type Connect, connection } from "./database.js";
import { History } from "./history.js";

export const connect: Connect = connection();

export const history: History = new History(connect, () => announce("history"));

/** Calls back whenever any tab or worker has changed History. Gives a way to stop. */
export function watchHistory(onChange: () => void): () => void {
  return watch("history", onChange);
}
