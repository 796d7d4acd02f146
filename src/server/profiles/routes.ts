import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import * as v from "valibot";
import {
  PROFILE_HEADER,
  PROFILE_LIMITS,
  PROFILE_STATUS,
  type ProfileApi,
  type ProfileView,
} from "../../profile/api.js";
import { parseJsonFile } from "../../record/json-file.js";
import { tidyCode } from "../../table/codes.js";
import type { Caller } from "../http/callers.js";
import { codeTries } from "../http/code-tries.js";
import { CODE_TRIES_A_MINUTE, type Limits } from "../limits.js";
import { isOwnPage, keysIn, setKey } from "./cookie.js";
import type { Profile } from "./profile-store.js";
import type { Profiles } from "./profiles.js";
import { ProfileRefusal } from "./refusals.js";

const REQUEST_BYTES = 64_000;

const text = v.pipe(v.string(), v.maxLength(100));
const named = v.object({
  name: v.optional(
    v.pipe(v.string(), v.maxLength(PROFILE_LIMITS.deviceName), v.regex(/^[^\p{Cc}\p{Cs}]*$/u)),
    "",
  ),
});
const person = v.nullish(v.pipe(v.number(), v.safeInteger(), v.minValue(0)));
const holdings = v.object({
  seats: v.optional(
    v.pipe(v.array(v.object({ code: text, token: text })), v.maxLength(PROFILE_LIMITS.seats)),
  ),
  groups: v.optional(
    v.pipe(v.array(v.object({ key: text, person })), v.maxLength(PROFILE_LIMITS.groups)),
  ),
});

/** The request's JSON, whatever type it claims. */
export function checkedBody<T>({ body }: FastifyRequest, schema: v.GenericSchema<unknown, T>): T {
  const json = body instanceof Buffer && body.length > 0 ? parseJsonFile(body, body.length) : null;
  if (json && !json.ok) throw new ProfileRefusal("bad-request", "it is not JSON");
  const parsed = v.safeParse(schema, json ? json.value : {}, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0]) ?? "body";
  throw new ProfileRefusal("bad-request", `"${field}" is missing, malformed or too long`);
}

/** Makes a scope's routes refuse other sites, and answer a thrown `ProfileRefusal`. */
export function answerAsProfile(
  app: FastifyInstance,
  publicUrl: string | undefined,
  report: (error: unknown) => void,
): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  app.addHook("onRequest", async (request, reply) => {
    reply.header("cache-control", "no-store");
    // Even without the cookie, another site could have it replaced.
    if (!isOwnPage(request, publicUrl)) throw new ProfileRefusal("other-site");
  });
  function refusalOf(error: FastifyError | ProfileRefusal): ProfileRefusal {
    if (error instanceof ProfileRefusal) return error;
    if (error.statusCode === 413) return new ProfileRefusal("too-large");
    if ((error.statusCode ?? 500) < 500) return new ProfileRefusal("bad-request", error.message);
    report(error);
    return new ProfileRefusal("unavailable");
  }
  app.setErrorHandler<FastifyError>((error, _request, reply) => {
    const { code, message } = refusalOf(error);
    return reply.code(PROFILE_STATUS[code]).send({ code, message });
  });
}

/** The caller's profile, or else a refusal. */
export async function profileOf(caller: Caller): Promise<Profile & { key: string }> {
  const profile = await caller.profile();
  if (!profile) throw new ProfileRefusal("no-profile");
  return profile;
}

interface Call {
  readonly request: FastifyRequest<{ Params: Record<string, string> }>;
  readonly reply: FastifyReply;
  readonly caller: Caller;
}

type Routes = { [R in keyof ProfileApi]: (call: Call) => Promise<ProfileApi[R]["answer"]> };

type Options = Limits & { readonly publicUrl?: string };

function routes(
  app: FastifyInstance,
  profiles: Profiles,
  { maxPerAddress, publicUrl }: Options,
): Routes {
  const { store } = profiles;
  const newProfiles = app.createRateLimit({ max: maxPerAddress, timeWindow: "1 hour" });
  const perMinute = () =>
    app.createRateLimit({ max: CODE_TRIES_A_MINUTE.each, timeWindow: "1 minute" });
  const [newCodes, recoveries, secondsToWait] = [perMinute(), perMinute(), codeTries(app)];

  function refuseFor(seconds: number, { reply }: Call): void {
    if (seconds === 0) return;
    reply.header("retry-after", seconds);
    throw new ProfileRefusal("too-many-attempts");
  }

  /** Counts an attempt before it is made, so that a burst cannot pass the limit. */
  async function spend(allowance: typeof newCodes, call: Call): Promise<void> {
    const use = await allowance(call.request);
    if (!use.isAllowed && use.isExceeded) refuseFor(use.ttlInSeconds, call);
  }

  async function openedBy(code: string, call: Call): Promise<Profile | null> {
    // A recovery key is too long to guess, so others' guesses do not count against it.
    if (code.length !== PROFILE_LIMITS.codeLength) {
      await spend(recoveries, call);
      return store.find(code.toLowerCase(), "recovery");
    }
    refuseFor(await secondsToWait(call.request), call);
    return store.findByCode(code);
  }

  function welcome({ reply }: Call, key: string | null): { key: string | null } {
    if (key) setKey(reply.code(201), key, publicUrl);
    return { key };
  }

  async function view({ caller, reply }: Call): Promise<ProfileView> {
    const profile = await profileOf(caller);
    setKey(reply, profile.key, publicUrl);
    return { ...(await store.view(profile)), site: caller.site };
  }

  /** Text that no id has, such as a null character, never reaches the database. */
  const idIn = ({ request }: Call): string => request.params.id.replace(/[^\w-]/g, "?");

  return {
    async "POST api/profiles"(call) {
      const { request, caller } = call;
      const { name, ...held } = checkedBody(
        request,
        v.object({ ...named.entries, ...holdings.entries }),
      );
      const known = PROFILE_HEADER in request.headers ? null : await caller.profile();
      if (known) return store.keep(known, held).then(() => ({ key: null }));
      await spend(newProfiles, call);
      return welcome(call, await store.create(name, held, await caller.isInvited()));
    },
    async "POST api/profile/devices"(call) {
      const { name, code } = checkedBody(call.request, v.object({ ...named.entries, code: text }));
      const into = await openedBy(tidyCode(code), call);
      if (!into) throw new ProfileRefusal("wrong-code");
      const key = await store.join(into, await call.caller.profile(), name).catch((error) => {
        // Another device was quicker with the code.
        throw error.code === "no-profile" ? new ProfileRefusal("wrong-code") : error;
      });
      return welcome(call, key);
    },
    "GET api/profile": view,
    async "GET api/profile/status"(call) {
      if (await call.caller.profile()) return { view: await view(call), isSignedOut: false };
      const [key] = keysIn(call.request, publicUrl);
      return { view: null, isSignedOut: !!key && (await store.isSignedOut(key)) };
    },
    async "PATCH api/profile"(call) {
      await store.keep(await profileOf(call.caller), checkedBody(call.request, holdings));
      return view(call);
    },
    async "DELETE api/profile/seats/:code"({ caller, request }) {
      await store.seats.drop(await profileOf(caller), tidyCode(request.params.code));
    },
    async "DELETE api/profile/groups/:id"(call) {
      await store.dropGroup(await profileOf(call.caller), idIn(call));
    },
    async "POST api/profile/code"(call) {
      const profile = await profileOf(call.caller);
      await spend(newCodes, call);
      return store.newCode(profile);
    },
    "POST api/profile/recovery": async ({ caller }) => ({
      key: await store.newRecoveryKey(await profileOf(caller)),
    }),
    async "DELETE api/profile/devices/:id"(call) {
      const profile = await profileOf(call.caller);
      await store.signOut(profile, idIn(call));
      if (idIn(call) === profile.device) setKey(call.reply, null, publicUrl);
      await profiles.announceSignOut();
    },
    async "DELETE api/profile"({ caller, reply }) {
      await store.remove(await profileOf(caller));
      setKey(reply, null, publicUrl);
      await profiles.announceSignOut();
    },
  };
}

/** The routes of `ProfileApi`. */
export async function serveProfiles(
  server: FastifyInstance,
  profiles: Profiles,
  options: Options,
  callerOf: (request: FastifyRequest) => Caller,
  report: (error: unknown) => void,
): Promise<void> {
  await server.register(async (app) => {
    answerAsProfile(app, options.publicUrl, report);
    for (const [route, answer] of Object.entries(routes(app, profiles, options))) {
      const [method, path] = route.split(" ");
      app.route<{ Params: Record<string, string> }>({
        method,
        url: `/${path}`,
        bodyLimit: REQUEST_BYTES,
        handler: async (request, reply) =>
          (await answer({ request, reply, caller: callerOf(request) })) ?? reply.code(204).send(),
      });
    }
  });
}
