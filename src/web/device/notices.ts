import { signal } from "@preact/signals";
import { say, sentences } from "../../text/say.js";

export interface Notice {
  text: string;
  /** A button beside the text. Pressing it dismisses the notice. */
  action?: { label: string; run: () => unknown };
  /** Goes sooner than usual, and at once when another notice comes. */
  brief?: boolean;
  /** Does not go by itself, because its button is the only way on. */
  stays?: boolean;
  /** What failed, if the notice is an error. It goes when that succeeds, or the screen changes. */
  failure?: string;
}

/** Only the last is shown. The others wait until it has gone. */
export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** Shows a message at the top of any screen, in place of an earlier one about the same thing. */
export function notify(notice: Notice): void {
  const subject = ({ failure, text }: Notice): string => failure ?? text;
  const waiting = notices
    .peek()
    .filter((other) => !other.brief && subject(other) !== subject(notice));
  notices.value = [...waiting, notice];
}

/** Says what failed and why, each as a sentence: "That file cannot be opened. It is empty." */
export function notifyFailure(what: string, error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  notify({ text: sentences(what, cause), failure: what });
}

/** Takes away the error notice about this, or without it every error notice. */
export function clearFailure(what?: string): void {
  const left = notices.peek().filter(({ failure }) => !failure || (what && failure !== what));
  if (left.length < notices.peek().length) notices.value = left;
}

/** Does some work. A failure is told as `what` and its cause, and a success takes that notice away. */
export async function attempt<T>(what: string, work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    const result = await work();
    clearFailure(what);
    return result;
  } catch (error) {
    notifyFailure(what, error);
    return undefined;
  }
}

/** Says that part of the site could not be fetched. Only a reload makes a browser try again. */
export function notifyNotLoaded(): void {
  const text = say("notice.notLoaded");
  notify({
    text,
    failure: text,
    stays: true,
    action: { label: say("notice.reloadButton"), run: () => location.reload() },
  });
}
