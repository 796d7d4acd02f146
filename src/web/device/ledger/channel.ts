// How the tabs and workers of one device tell each other that the database has changed.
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
