import { signal } from "@preact/signals";
import { sentence } from "../../text/words.js";

export interface Notice {
  text: string;
  /** A button beside the text. Pressing it dismisses the notice. */
  action?: { label: string; run: () => unknown };
  /** A brief notice goes by itself; any other stays until it is dismissed. */
  brief?: boolean;
}

const BRIEF_MS = 4000;

export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** Shows a message at the top of any screen, in place of an earlier one with the same text. */
export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ text }) => text !== notice.text), notice];
  if (notice.brief) setTimeout(() => dismiss(notice), BRIEF_MS);
}

/** Says what failed and why: "That file cannot be opened: it is empty." */
export function notifyFailure(what: string, error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  notify({ text: sentence(`${what}: ${cause.replace(/\.$/, "")}`) });
}

/** Says that part of the site could not be fetched. Only a reload makes a browser try again. */
export function notifyNotLoaded(): void {
  notify({
    text: "Part of the game could not be loaded. Check the connection, then reload.",
    action: { label: "Reload", run: () => location.reload() },
  });
}
