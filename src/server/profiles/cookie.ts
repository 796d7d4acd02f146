import type { FastifyReply, FastifyRequest } from "fastify";
import { PROFILE_HEADER } from "../../profile/api.js";
import { isLoopback } from "../../table/wire.js";

const NAME = "box-profile";
/** Browsers keep none for longer. */
const KEEP_SECONDS = 400 * 24 * 3600;
const MOST_TRIED = 4;

/**
 * Browsers name the page behind a socket, and behind any request that can change or read something from
 * another site. Other programs name none, and may come in. `Sec-Fetch-Site` is not sent over plain HTTP.
 */
export function isOwnPage(
  { headers, host }: FastifyRequest,
  publicUrl: string | undefined,
): boolean {
  const { origin, "sec-fetch-site": from } = headers;
  if (from === "same-origin") return true;
  if (origin === undefined) return from === undefined || from === "none";
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  const isPublicPage = publicUrl !== undefined && page.origin === new URL(publicUrl).origin;
  return isPublicPage || (from === undefined && page.host === host.toLowerCase());
}

/** Cookies know no ports, so two servers on one machine would overwrite each other's. */
function nameFor({ port }: FastifyRequest): string {
  return port ? `${NAME}-${port}` : NAME;
}

/** The keys that may be the caller's, the likeliest first. A server may have moved to another port. */
export function keysIn(request: FastifyRequest, publicUrl: string | undefined): string[] {
  const { [PROFILE_HEADER]: sent, cookie } = request.headers;
  if (sent !== undefined) return [String(sent).trim().toLowerCase()];
  if (!cookie || !isOwnPage(request, publicUrl)) return [];
  const all = request.server.parseCookie(cookie);
  const names = new Set([
    nameFor(request),
    ...Object.keys(all).filter((name) => name.startsWith(NAME)),
  ]);
  return [...names].flatMap((name) => all[name] ?? []).slice(0, MOST_TRIED);
}

/** Gives a page its key, or with null takes it away. */
export function setKey(
  reply: FastifyReply,
  key: string | null,
  publicUrl: string | undefined,
): void {
  const { request } = reply;
  const { headers, host, hostname } = request;
  if (PROFILE_HEADER in headers) return;
  // The same server may also be reached directly, at its root and over plain HTTP.
  const site = URL.parse(publicUrl ?? "");
  const isPublic = site?.host === host.toLowerCase() || site?.origin === (headers.origin ?? "");
  const schemes = [request.protocol, headers.origin, isPublic && site?.protocol];
  const isTrustworthy = "sec-fetch-site" in headers && !isLoopback(hostname);
  reply.setCookie(nameFor(request), key ?? "", {
    httpOnly: true,
    sameSite: "lax",
    secure: isTrustworthy || schemes.some((scheme) => String(scheme).startsWith("https")),
    path: isPublic ? site?.pathname : "/",
    maxAge: key ? KEEP_SECONDS : 0,
  });
}
