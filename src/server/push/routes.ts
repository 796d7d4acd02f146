import { ECDH } from "node:crypto";
import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import { PUSH_PATH } from "../../profile/push.js";
import { spokenAmong } from "../../text/languages.js";
import type { Caller } from "../http/callers.js";
import { ProfileRefusal } from "../profiles/refusals.js";
import { answerAsProfile, checkedBody, profileOf } from "../profiles/routes.js";
import type { Pusher } from "./pusher.js";

function isPublicKey(key: string): boolean {
  try {
    return ECDH.convertKey(key, "prime256v1", "base64url").length > 0;
  } catch {
    return false;
  }
}

/** What a browser's `PushSubscription` gives as JSON, and a language. */
const subscription = v.object({
  endpoint: v.pipe(v.string(), v.regex(/^[!-~]{1,2000}$/)),
  keys: v.object({
    p256dh: v.pipe(v.string(), v.regex(/^[\w-]{87}=?$/), v.check(isPublicKey)),
    auth: v.pipe(v.string(), v.regex(/^[\w-]{22}(==)?$/)),
  }),
  language: v.optional(v.string(), "en"),
});

/** Push services want an https address for the sender, and Apple's takes no "localhost". */
function siteOf({ hostname }: FastifyRequest, publicUrl = `https://${hostname}`): string {
  const host = URL.canParse(publicUrl) ? new URL(publicUrl).hostname : "localhost";
  return `https://${host === "localhost" ? "127.0.0.1" : host}`;
}

export async function servePush(
  server: FastifyInstance,
  pusher: Pusher,
  publicUrl: string | undefined,
  callerOf: (request: FastifyRequest) => Caller,
  report: (error: unknown) => void,
): Promise<void> {
  await server.register(async (app) => {
    answerAsProfile(app, publicUrl, report);
    app.get(`/${PUSH_PATH}`, async () => ({ publicKey: (await pusher.keys()).publicKey }));
    app.put(`/${PUSH_PATH}`, { bodyLimit: 4096 }, async (request, reply) => {
      const { device } = await profileOf(callerOf(request));
      const given = checkedBody(request, subscription);
      if (!pusher.mayReach(given.endpoint)) {
        const cause = `"endpoint" is not at a known push service, or at one that --push-origin names`;
        throw new ProfileRefusal("bad-request", cause);
      }
      const [language] = spokenAmong([given.language, "en"]);
      const site = siteOf(request, publicUrl);
      await pusher.store.subscribe(device, { ...given, language, site });
      return reply.code(204).send();
    });
    app.delete(`/${PUSH_PATH}`, async (request, reply) => {
      await pusher.store.unsubscribe((await profileOf(callerOf(request))).device);
      return reply.code(204).send();
    });
  });
}
