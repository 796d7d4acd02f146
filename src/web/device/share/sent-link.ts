/** The fields that chats, mailers and advertisers add to a link to follow it. */
const TRACKER = /[?&](?:(?:utm|mc|_hs|_ga|_gl|igsh)\w*|\w*clid|mibextid|ref|si)=[^&]*/gi;
/** No address of ours has a query of its own, though a typed one may begin its fields with "?". */
const ADDED_QUERY = /(?<!\/)\?.*/;
/** Up to the last character that one of our addresses can end in, which is never an escaped one. */
const UP_TO_PUNCTUATION = /^.*(?<!%\w?)[\p{L}\p{N}=_-]/u;

/**
 * The address in a link, after `#/`, as it was before it was sent: without trackers, or the
 * punctuation of the sentence around it. Other fields stay, for their screen to read or refuse.
 */
export function addressIn(link: string): string {
  const address = link
    .replace(/^[^#]*#\/?/, "")
    .replaceAll("&amp;", "&")
    .replace(TRACKER, "")
    .replace(ADDED_QUERY, "");
  return UP_TO_PUNCTUATION.exec(address)?.[0] ?? "";
}
