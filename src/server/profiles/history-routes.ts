import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import { whole } from "../../ledger/changes.js";
import { HISTORY_LIMITS, HISTORY_PATH } from "../../profile/history.js";
import type { Caller } from "../http/callers.js";
import type { HistoryStore } from "./history-store.js";
import { answerAsProfile, checkedBody, profileOf } from "./routes.js";

const fact = v.tuple([v.pipe(v.string(), v.maxLength(HISTORY_LIMITS.keyLength)), v.unknown()]);
const change = v.object({
  result: v.string(),
  seen: whole,
  stamp: v.optional(v.string()),
  by: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  facts: v.pipe(v.array(fact), v.nonEmpty()),
});

export async function serveHistories(
  server: FastifyInstance,
  store: HistoryStore,
  publicUrl: string | undefined,
  callerOf: (request: FastifyRequest) => Caller,
  report: (error: unknown) => void,
): Promise<void> {
  const owner = async (request: FastifyRequest): Promise<string> =>
    (await profileOf(callerOf(request))).id;
  await server.register(async (app) => {
    const url = `/${HISTORY_PATH}`;
    answerAsProfile(app, publicUrl, report);
    // Before the body is read.
    app.addHook("onRequest", async (request) => void (await owner(request)));
    app.get<{ Querystring: { edition?: string; after?: string; stamp?: string } }>(
      url,
      async (request) => {
        const after = Number(request.query.after);
        return store.read(
          await owner(request),
          request.query.edition,
          v.is(whole, after) ? after : 0,
          request.query.stamp,
        );
      },
    );
    app.put(url, async (request) => {
      await store.begin(await owner(request));
      return store.read(await owner(request));
    });
    app.post(url, { bodyLimit: HISTORY_LIMITS.partBytes + 10_000 }, async (request, reply) => {
      await store.add(await owner(request), checkedBody(request, change));
      return reply.code(204).send();
    });
    app.delete(url, async (request, reply) => {
      await store.remove(await owner(request));
      return reply.code(204).send();
    });
  });
}
