import type { FastifyInstance, FastifyRequest } from "fastify";
import { CODE_TRIES_A_MINUTE } from "../limits.js";

/**
 * Counts tries at one kind of short code, and gives the seconds to wait, or 0. Call it before the
 * try, so that a burst cannot pass the limit. Those who guess never use up another address's first tries.
 */
export function codeTries(app: FastifyInstance): (request: FastifyRequest) => Promise<number> {
  const { each, all, sure } = CODE_TRIES_A_MINUTE;
  const timeWindow = "1 minute";
  const own = app.createRateLimit({ max: each, timeWindow });
  const everyones = app.createRateLimit({ max: all, timeWindow, keyGenerator: () => "all" });
  return async (request) => {
    const use = await own(request);
    if (use.isAllowed) return 0;
    if (use.isExceeded) return use.ttlInSeconds;
    const shared = await everyones(request);
    const isPastSure = each - use.remaining > sure;
    return isPastSure && !shared.isAllowed && shared.isExceeded ? shared.ttlInSeconds : 0;
  };
}
