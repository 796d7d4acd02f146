import type { formatToParts } from "intl-messageformat";

/** Compiled messages by id: plain text, or the syntax tree of one that takes values. */
export type Messages = Record<string, string | Parameters<typeof formatToParts>[0]>;

/** The messages of the one language in which this page or process speaks. */
export interface Catalogue {
  readonly language: string;
  readonly messages: Messages;
}
