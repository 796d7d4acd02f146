// This device's History, for the page and for workers.
import { type Connect, connection } from "./database.js";
import { History } from "./history.js";

/** The tabs and workers of one device tell each other which part of the database has changed. */
type Topic = "history" | "outbox";

export function announce(topic: Topic): void {
  const channel = new BroadcastChannel(`shut-the-box-${topic}`);
  channel.postMessage(null);
  channel.close();
}

/** Gives a way to stop. */
export function watch(topic: Topic, onChange: () => void): () => void {
  const channel = new BroadcastChannel(`shut-the-box-${topic}`);
  channel.onmessage = onChange;
  return () => channel.close();
}

export const connect: Connect = connection();

export const history: History = new History(connect, () => announce("history"));
