import { type Signal, signal } from "@preact/signals";

/** Whether the browser has promised not to delete this site's storage by itself. */
export const isPersistent: Signal<boolean> = signal(false);

let asked = false;

/** Asks for that promise. Firefox puts the question to the player, so wait until there is a game to keep. */
export async function askToPersist(): Promise<void> {
  if (asked) return;
  asked = true;
  // Over plain HTTP there is no `storage` to ask.
  isPersistent.value = (await navigator.storage?.persist().catch(() => false)) ?? false;
}
