// A record in a link is "1." (the link's version), then its JSON deflated, in URL-safe base64.
import { MAX_RECORD_BYTES, parseRecord } from "../../../record/parse-record.js";
import type { GameRecord } from "../../../record/record.js";
import { fail, type Result } from "../../../rules/result.js";

const LINK_VERSION = 1;

/** Stops just past the size limit of a record, so that a tiny link cannot unpack into gigabytes. */
async function pipe(
  bytes: BlobPart,
  transform: CompressionStream | DecompressionStream,
): Promise<Uint8Array> {
  const reader = new Blob([bytes]).stream().pipeThrough(transform).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= MAX_RECORD_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function packRecord(record: GameRecord): Promise<string> {
  const bytes = await pipe(JSON.stringify(record), new CompressionStream("deflate"));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${LINK_VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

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
    return parseRecord(await pipe(bytes, new DecompressionStream("deflate")));
  } catch {
    return fail({ code: "bad-link" });
  }
}
