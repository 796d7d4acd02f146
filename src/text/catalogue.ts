import type { formatToParts } from "intl-messageformat";

/** Compiled messages by id: the syntax tree of each. */
export type Messages = Record<string, Parameters<typeof formatToParts>[0]>;

/** The messages of the one language in which this page or process speaks. */
export interface Catalogue {
  readonly language: string;
  readonly messages: Messages;
}
