import { type Signal, signal } from "@preact/signals";
import { notifyNotLoaded } from "./notices.js";

/** Null until they have loaded. No tap waits for them: a game that ends before then stays in `unsaved`. */
export const background: Signal<typeof import("./services.js") | null> = signal(null);

/** Call it as soon as the page has drawn, while the connection that brought the page is still there. */
export function startBackground(): void {
  import("./services.js").then((services) => {
    background.value = services;
  }, notifyNotLoaded);
}
