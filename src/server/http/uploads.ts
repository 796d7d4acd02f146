// How long a request's body may take to arrive.
import type { IncomingMessage } from "node:http";
import type { FastifyInstance } from "fastify";

export const PATIENCE_MS = 30_000;
/** Node's own limit is one for all routes, so it is that of the slowest. */
export const LONGEST_UPLOAD_MS = 2 * 3_600_000;
const SLOWEST_BYTES_A_MS = 10;

const uploading = new WeakSet<IncomingMessage>();

/** Hangs up on a sender whose body is late, unless it is being read as an `upload`. */
export function hurrySenders(app: FastifyInstance): void {
  app.addHook("onRequest", async ({ raw, headers }) => {
    if (!headers["transfer-encoding"] && !Number(headers["content-length"])) return;
    const timer = setTimeout(() => {
      if (uploading.has(raw)) timer.refresh();
      else if (!raw.complete) raw.destroy();
    }, PATIENCE_MS).unref();
    raw.once("close", () => clearTimeout(timer));
  });
}

/** A body of any length of time, while it keeps coming. Only time spent waiting for the sender counts. */
export async function* upload(raw: IncomingMessage, maxBytes: number): AsyncGenerator<Buffer> {
  const hangUpIn = (ms: number): NodeJS.Timeout => setTimeout(() => raw.destroy(), ms);
  let [bytes, patience, since] = [0, PATIENCE_MS, performance.now()];
  let timer = hangUpIn(patience);
  uploading.add(raw);
  try {
    for await (const chunk of raw.iterator({ destroyOnReturn: false })) {
      clearTimeout(timer);
      const earned = chunk.length / SLOWEST_BYTES_A_MS - (performance.now() - since);
      patience = Math.min(PATIENCE_MS, patience + earned);
      bytes += chunk.length;
      if (bytes > maxBytes) throw Object.assign(new Error("too large"), { statusCode: 413 });
      yield chunk;
      since = performance.now();
      timer = hangUpIn(Math.max(0, patience));
    }
  } finally {
    clearTimeout(timer);
    uploading.delete(raw);
    // A browser reads no answer until it has sent all of its file.
    raw.resume();
  }
}
