import type { FastifyInstance, FastifyRequest } from "fastify";
import { tidyCode } from "../../table/codes.js";
import type { PlayersView } from "../../table/players-view.js";
import type { RefusalCode, Verdict } from "../../table/refusals.js";
import { refuse } from "../../table/refusals.js";
import { TABLES_PATH } from "../../table/wire.js";
import type { Hub } from "../tables/hub.js";
import { worded } from "../tables/refusal-text.js";
import type { Caller } from "./callers.js";
import { bearerDigest } from "./callers.js";

interface Route {
  Params: { code: string };
  Querystring: { after?: string };
}

const STATUS: Partial<Record<RefusalCode, number>> = {
  "signed-out": 401,
  unavailable: 503,
  "too-many-attempts": 429,
  "damaged-table": 410,
};

/** Lets a device ask what it has missed at a table, without being seen to be there. */
export function serveMatches(
  app: FastifyInstance,
  hub: Hub,
  callerOf: (request: FastifyRequest) => Caller,
): void {
  async function lookUp(request: FastifyRequest<Route>): Promise<Verdict<PlayersView>> {
    const caller = callerOf(request);
    if (!(await caller.mayGuess())) return refuse("too-many-attempts", "wrong codes");
    const code = tidyCode(request.params.code);
    const key = await hub.orUnavailable(async () =>
      hub.keyAt(code, bearerDigest(request), await caller.profile()),
    );
    if (!key.ok) return key;
    const visit = hub.visit(code);
    const view = await visit.room.viewFor(key.value, Number(request.query.after) || 0);
    visit.end();
    if (!view.ok && view.error.code === "no-such-table") await caller.guessedWrong();
    return view;
  }

  app.get<Route>(`/${TABLES_PATH}/:code`, async (request, reply) => {
    const view = await lookUp(request);
    reply.header("cache-control", "no-store");
    if (view.ok) return view.value;
    // A table that has expired is no fault of the device that asks.
    if (view.error.code === "no-such-table") return reply.code(204).send();
    return reply.code(STATUS[view.error.code] ?? 400).send(worded(view.error));
  });
}
