import type { ComponentChild } from "preact";
import { type MessageId, sayParts } from "../../../text/say.js";

/** A message that holds markup: each tag, and any value that is an element, is given by the caller. */
export function rich<Id extends MessageId>(
  id: Id,
  values: Parameters<typeof sayParts<Id, ComponentChild>>[1],
): ComponentChild[] {
  return sayParts<Id, ComponentChild>(id, values);
}
