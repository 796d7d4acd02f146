// A record in a link is "1." (the link's version), then its JSON deflated, in URL-safe base64.
import type { GameRecord } from "../../../record/record.js";

export const LINK_VERSION = 1;

/** Stops just past `maxBytes`. */
export async function pipe(
  bytes: BlobPart,
  transform: CompressionStream | DecompressionStream,
  maxBytes: number = Infinity,
): Promise<Uint8Array> {
  const reader = new Blob([bytes]).stream().pipeThrough(transform).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= maxBytes; ) {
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
