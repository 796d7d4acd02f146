import { type Formats, type Formatters, formatToParts } from "intl-messageformat";
// The site's build puts the visitor's language in the place of this module.
import { catalogue } from "./compiled/english.js";
import type { MessageValues } from "./compiled/ids.js";

export type MessageId = keyof MessageValues<never>;

/** The values of a message. For an id that may be one of several, those of them all. */
type Values<Id extends MessageId, Part> = {
  [Each in Id]: (values: MessageValues<Part>[Each]) => void;
}[Id] extends (values: infer All) => void
  ? All
  : never;

type Arguments<Id extends MessageId> =
  object extends Values<Id, never> ? [values?: object] : [values: Values<Id, never>];

/** The language that is spoken, as a tag for `Intl`. */
export const LANGUAGE: string = catalogue.language;

/**
 * Making one of `Intl`'s formatters takes far longer than using it, so each is made once. All write
 * the digits that the tiles bear: browsers differ on which ones Arabic takes.
 */
export function inLanguage<Options, Formatter>(
  Kind: new (language: string, options?: Options) => Formatter,
  language: string = LANGUAGE,
): (options?: Options) => Formatter {
  const made: Record<string, Formatter> = {};
  return (options) =>
    (made[JSON.stringify(options)] ??= new Kind(`${language}-u-nu-latn`, options));
}

export const numberFormat: (options?: Intl.NumberFormatOptions) => Intl.NumberFormat = inLanguage(
  Intl.NumberFormat,
);
const dateFormat = inLanguage(Intl.DateTimeFormat);
const pluralRules = inLanguage(Intl.PluralRules);

const FORMATTERS: Formatters = {
  getNumberFormat: (_, options) => numberFormat(options as Intl.NumberFormatOptions),
  getDateTimeFormat: (_, options) => dateFormat(options),
  getPluralRules: (_, options) => pluralRules(options),
};
const NO_NAMED_STYLES: Formats = { number: {}, date: {}, time: {} };

/** A message with tags, or with values that are not text, as the pieces for a page to draw. */
export function sayParts<Id extends MessageId, Part>(
  id: Id,
  values: Values<Id, Part | string>,
): (Part | string)[] {
  const message = catalogue.messages[id];
  const given = values as Record<string, Part>;
  return formatToParts<Part>(message, LANGUAGE, FORMATTERS, NO_NAMED_STYLES, given).map(
    ({ value }) => value,
  );
}

/** A whole message from the catalogue, with its values filled in. */
export function say<Id extends MessageId>(id: Id, ...[values]: Arguments<Id>): string {
  return sayParts(id, values as Values<Id, string>).join("");
}

/** Complete sentences side by side, with the gap that the language puts between them. */
export function sentences(...all: (string | false | null | undefined)[]): string {
  return all.filter(Boolean).join(say("language.betweenSentences"));
}
