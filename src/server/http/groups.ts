import { randomUUID } from "node:crypto";
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import * as v from "valibot";
import { parseEvent } from "../../group/events.js";
import { GROUP_LIMITS, IMPORT_LIMITS } from "../../group/limits.js";
import { admit, type LogEntry } from "../../group/log.js";
import { emptyGroup } from "../../group/state.js";
import { parseShape } from "../../ledger/changes.js";
import { SHEET_LIMITS } from "../../ledger/import/sheet.js";
import type { Role } from "../../ledger/ledger.js";
import { legal, REFUSAL_STATUS, refuse, type Verdict } from "../../ledger/refusals.js";
import { parseJsonFile } from "../../record/json-file.js";
import { ok } from "../../rules/result.js";
import { tidyCode } from "../../table/codes.js";
import { INVITATION_PATH } from "../../table/wire.js";
import type { KeyedRoute, Routes } from "../groups/call.js";
import type { Groups } from "../groups/groups.js";
import { Importer } from "../groups/importer.js";
import { newKeys, storedKeys } from "../groups/keys.js";
import { wordedRefusal } from "../groups/refusal-text.js";
import { CHALLENGES } from "../groups/routes/challenges.js";
import { EXPORTS } from "../groups/routes/exports.js";
import { ORGANISING } from "../groups/routes/organising.js";
import { RESULTS } from "../groups/routes/results.js";
import { SPREADSHEETS } from "../groups/routes/spreadsheets.js";
import type { Limits } from "../limits.js";
import { DamagedLog } from "../log/log.js";
import type { Access } from "../store/group-store.js";
import { bearerDigest, type Caller } from "./callers.js";
import { codeTries } from "./code-tries.js";
import { upload } from "./uploads.js";

const ROUTES: Routes<KeyedRoute> = {
  ...ORGANISING,
  ...RESULTS,
  ...CHALLENGES,
  ...EXPORTS,
  ...SPREADSHEETS,
};

/** Each may do all that those before it may. */
const ROLES: readonly Role[] = ["watch", "member", "organiser"];

function send(reply: FastifyReply, verdict: Verdict<unknown>): FastifyReply {
  if (verdict.ok)
    return verdict.value === undefined ? reply.code(204).send() : reply.send(verdict.value);
  const status = REFUSAL_STATUS[verdict.error.code];
  if (status === 401) reply.header("www-authenticate", "Bearer");
  return reply.code(status).send(wordedRefusal(verdict.error));
}

function bodyOf({ body }: FastifyRequest): Verdict<unknown> {
  const isEmpty = !(body instanceof Buffer) || body.length === 0;
  return isEmpty ? ok({}) : legal(parseJsonFile(body, GROUP_LIMITS.requestBytes));
}

function firstEntry(request: FastifyRequest): Verdict<LogEntry> {
  const body = bodyOf(request);
  if (!body.ok) return body;
  const event = parseEvent(
    "founded",
    { at: new Date().toISOString(), role: "organiser" },
    body.value,
  );
  const entry = event.ok ? admit(emptyGroup(), event.value) : event;
  return entry.ok ? ok(entry.value as LogEntry) : entry;
}

function serveNewGroups(
  app: FastifyInstance,
  groups: Groups,
  { maxGroups, maxNewGroups }: Limits,
  callerOf: (request: FastifyRequest) => Caller,
  report: (error: unknown) => void,
): void {
  const allowance = app.createRateLimit({ max: maxNewGroups, timeWindow: "1 hour" });
  async function checkAllowance(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    if (!(await callerOf(request).isInvited())) return send(reply, refuse("not-invited"));
    const use = await allowance(request);
    if (use.isAllowed || !use.isExceeded) return undefined;
    reply.header("retry-after", use.ttlInSeconds);
    return send(reply, refuse("too-many-new-groups", { limit: maxNewGroups }));
  }

  app.post(
    "/api/groups",
    { onRequest: checkAllowance, bodyLimit: GROUP_LIMITS.requestBytes },
    async (request, reply) => {
      const [first, keys] = [firstEntry(request), newKeys()];
      if (!first.ok) return send(reply, first);
      const isMade = await groups.store.create(
        randomUUID(),
        storedKeys(keys),
        first.value,
        maxGroups,
      );
      return send(
        reply.code(201),
        isMade ? ok(keys) : refuse("too-many-groups", { limit: maxGroups }),
      );
    },
  );

  const importer = new Importer(groups, maxGroups, report);
  app.addHook("onClose", () => importer.close());
  app.register(async (streaming) => {
    const limit = IMPORT_LIMITS.fileBytes;
    streaming.removeAllContentTypeParsers();
    streaming.addContentTypeParser("*", (_request, _body, done) => done(null));
    streaming.post(
      "/api/groups/import",
      { onRequest: checkAllowance, bodyLimit: limit },
      async ({ raw, headers }, reply) => {
        if (Number(headers["content-length"]) > limit)
          return send(reply, refuse("too-large", { limit }));
        const left = new AbortController();
        reply.raw.once("close", () => left.abort());
        try {
          return send(reply.code(201), await importer.run(upload(raw, limit), left.signal));
        } catch (error) {
          if (!left.signal.aborted) throw error;
          return send(reply, refuse("bad-request", { detail: "the sender hung up" }));
        }
      },
    );
  });
}

function serveScreenCodes(app: FastifyInstance, groups: Groups): void {
  const secondsToWait = codeTries(app);
  app.post("/api/groups/screen", { bodyLimit: 1000 }, async (request, reply) => {
    const wait = await secondsToWait(request);
    if (wait) return send(reply.header("retry-after", wait), refuse("too-many-attempts"));
    const body = bodyOf(request);
    const asked = body.ok ? parseShape(v.object({ code: v.string() }), body.value) : body;
    if (!asked.ok) return send(reply, asked);
    const key = await groups.store.screens.take(tidyCode(asked.value.code));
    return send(reply, key ? ok({ key }) : refuse("wrong-code"));
  });
}

function serveKeyedRoutes(
  app: FastifyInstance,
  groups: Groups,
  callerOf: (request: FastifyRequest) => Caller,
): void {
  const accepted = new WeakMap<FastifyRequest, Access>();
  for (const [route, [role, answer]] of Object.entries(ROUTES)) {
    const [method, path] = route.split(" ");
    const takesFile = path.endsWith(".csv");
    app.route<{ Params: Record<string, string> }>({
      method,
      url: `/${path}`,
      bodyLimit: takesFile ? SHEET_LIMITS.bytes : GROUP_LIMITS.requestBytes,
      // Before the body is read.
      async onRequest(request, reply) {
        const access = await groups.find(bearerDigest(request));
        if (!access) return send(reply, refuse("wrong-key"));
        if (ROLES.indexOf(access.role) < ROLES.indexOf(role))
          return send(reply, refuse("not-allowed"));
        accepted.set(request, access);
        return undefined;
      },
      async handler(request, reply) {
        const body = takesFile ? ok(request.body) : bodyOf(request);
        if (!body.ok) return send(reply, body);
        const numbers = Object.entries(request.params).map(([name, text]) => [name, Number(text)]);
        const [access, params] = [accepted.get(request) as Access, Object.fromEntries(numbers)];
        const call = { groups, access, request, reply, params, body: body.value };
        return send(reply, await answer({ ...call, caller: callerOf(request) }));
      },
    });
  }
}

/** The routes of `GroupApi`. Every body but a file's is read as JSON, whatever type it claims. */
export async function serveGroups(
  server: FastifyInstance,
  groups: Groups,
  limits: Limits,
  callerOf: (request: FastifyRequest) => Caller,
  report: (error: unknown) => void,
): Promise<void> {
  await server.register(async (app) => {
    app.removeAllContentTypeParsers();
    app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) =>
      done(null, body),
    );
    app.addHook(
      "onRequest",
      async (_request, reply) => void reply.header("cache-control", "no-store"),
    );
    app.setErrorHandler<FastifyError>((error, { routeOptions }, reply) => {
      const { statusCode = 500, message } = error;
      if (statusCode === 413)
        return send(reply, refuse("too-large", { limit: routeOptions.bodyLimit }));
      if (statusCode < 500) return send(reply, refuse("bad-request", { detail: message }));
      report(error);
      if (!(error instanceof DamagedLog)) return send(reply, refuse("unavailable"));
      return send(reply, refuse("damaged", { entry: error.position, detail: `group ${error.id}` }));
    });
    app.get(`/${INVITATION_PATH}`, async (request) => ({
      invited: await callerOf(request).isInvited(),
    }));
    serveNewGroups(app, groups, limits, callerOf, report);
    serveScreenCodes(app, groups);
    serveKeyedRoutes(app, groups, callerOf);
    app.all("/api/group*", (_request, reply) =>
      send(reply, refuse("not-found", { detail: "route" })),
    );
  });
}
