import type { AddressInfo } from "node:net";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { digestOf } from "../../record/digest.js";
import { INVITATION_HEADER, isLoopback } from "../../table/wire.js";
import type { Limits } from "../limits.js";
import { WRONG_CODES_A_MINUTE } from "../limits.js";
import { keysIn } from "../profiles/cookie.js";
import type { Profiles } from "../profiles/profiles.js";
import { urlsOf } from "./addresses.js";

/** What depends on who sends a request, and from which address. */
export interface Caller {
  /** The address to invite others to, if the caller's own would not do. */
  readonly site: string | null;
  /** Uses up one of the address's new tables, or says that there is none left. */
  mayCreate(): Promise<boolean>;
  /** Whether this key, or else the request's own, lets it open tables and make groups. */
  isInvited(key?: string | null): Promise<boolean>;
  /** By `Profile-Key`, or by the cookie if the request is from this site's own page. */
  profile(): ReturnType<Profiles["find"]>;
  mayGuess(): Promise<boolean>;
  guessedWrong(): Promise<unknown>;
}

export function callers(
  app: FastifyInstance,
  { maxPerAddress, invitation }: Limits,
  publicUrl: string | undefined,
  profiles: Profiles,
): (request: FastifyRequest) => Caller {
  const tables = app.createRateLimit({ max: maxPerAddress, timeWindow: "1 hour" });
  const guesses = app.createRateLimit({ max: WRONG_CODES_A_MINUTE, timeWindow: "1 minute" });
  const wrongKeys = app.createRateLimit({ max: WRONG_CODES_A_MINUTE, timeWindow: "1 minute" });
  let lookedUp = { at: -Infinity, url: null as string | null };
  // A link to "localhost" is no use to a friend. A laptop changes networks, so look again at times.
  const networkUrl = (): string | null => {
    if (performance.now() - lookedUp.at > 10_000) {
      const address = app.server.address() as AddressInfo | null;
      lookedUp = { at: performance.now(), url: (address && urlsOf(address).shared[0]) ?? null };
    }
    return lookedUp.url;
  };
  return (request) => ({
    site:
      publicUrl ?? (isLoopback(request.hostname) && isLoopback(request.ip) ? networkUrl() : null),
    async mayCreate() {
      const use = await tables(request);
      return use.isAllowed || !use.isExceeded;
    },
    async isInvited(key) {
      if (invitation === undefined) return true;
      const given = String(key ?? request.headers[INVITATION_HEADER] ?? "").trim();
      if (!given) return false;
      const use = await wrongKeys(request, { increment: false });
      if (!use.isAllowed && use.remaining <= 0) return false;
      // Comparing digests takes a time that says nothing of the key.
      if (digestOf(given.toLowerCase()) === digestOf(invitation)) return true;
      await wrongKeys(request);
      return false;
    },
    profile: () => profiles.find(keysIn(request, publicUrl)),
    async mayGuess() {
      const use = await guesses(request, { increment: false });
      return use.isAllowed || use.remaining > 0;
    },
    guessedWrong: () => guesses(request),
  });
}

/** The key in a request's `Authorization` header. */
export function bearerKey({ headers }: FastifyRequest): string {
  return /^bearer\s+(\S+)/i.exec(headers.authorization ?? "")?.[1] ?? "";
}

/** Keys are stored only as their digests. */
export function bearerDigest(request: FastifyRequest): string {
  return digestOf(bearerKey(request));
}
