// Apart from making links, which the first screen does without a parser for files.

import type { GameRecord } from "../../../record/record.js";
import { MAX_RECORD_BYTES, parseRecord } from "../../../record/saved-files.js";
import { fail, type Result } from "../../../rules/result.js";
import { LINK_VERSION, pipe } from "./game-link.js";

export async function unpackRecord(packed: string): Promise<Result<GameRecord>> {
  // Anything after the data, such as the full stop of a message, is not part of the link.
  const [, version, data] = /^([1-9]\d*)\.([\w-]+)/.exec(packed) ?? [];
  if (!data) return fail({ code: "bad-link" });
  if (Number(version) > LINK_VERSION) {
    return fail({ code: "newer-version", version: Number(version) });
  }
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    // The limit keeps a tiny link from unpacking into gigabytes.
    return parseRecord(await pipe(bytes, new DecompressionStream("deflate"), MAX_RECORD_BYTES));
  } catch {
    return fail({ code: "bad-link" });
  }
}
