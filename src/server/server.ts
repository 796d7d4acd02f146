import type { AddressInfo } from "node:net";
import cookie from "@fastify/cookie";
import rateLimit from "@fastify/rate-limit";
import fastify, { type FastifyBaseLogger } from "fastify";
import type { Delays } from "../table/duties.js";
import { Groups } from "./groups/groups.js";
import { HandOver } from "./hand-over.js";
import { urlsOf } from "./http/addresses.js";
import { callers } from "./http/callers.js";
import { refuseWhenFull } from "./http/full.js";
import { serveGroups } from "./http/groups.js";
import { serveMatches } from "./http/matches.js";
import { addSecurityHeaders } from "./http/security-headers.js";
import { serveSite } from "./http/site.js";
import { serveSockets } from "./http/sockets.js";
import { hurrySenders, LONGEST_UPLOAD_MS, PATIENCE_MS } from "./http/uploads.js";
import type { Limits } from "./limits.js";
import { serveHistories } from "./profiles/history-routes.js";
import { Profiles } from "./profiles/profiles.js";
import { serveProfiles } from "./profiles/routes.js";
import { Pusher } from "./push/pusher.js";
import { servePush } from "./push/routes.js";
import type { Store } from "./store/store.js";
import { startComputers } from "./tables/computers.js";
import { Hub } from "./tables/hub.js";

export interface ServerOptions extends Limits, Delays {
  readonly host: string;
  readonly port: number;
  /** The address that players use, if a proxy stands in front. */
  readonly publicUrl?: string;
  /** The proxies whose `X-Forwarded-*` headers are believed. */
  readonly trustProxy?: string;
  /** The origins of push services to send to, beside the browsers' own. */
  readonly pushOrigin?: readonly string[];
  readonly logLevel: string;
}

export interface RunningServer extends ReturnType<typeof urlsOf> {
  /** Says goodbye to every client and waits for the last write. The store stays open. */
  close(): Promise<void>;
}

const REPEAT_LOG_MS = 10_000;

/** An outage fails every table at once, and again each second: say each cause only now and then. */
function errorReporter(log: FastifyBaseLogger): (error: unknown) => void {
  const recent = new Set<string>();
  return (error) => {
    // Only the message: a database's error may carry the row, and with it a seed.
    const cause = String(error);
    if (recent.has(cause)) return;
    recent.add(cause);
    setTimeout(() => recent.delete(cause), REPEAT_LOG_MS).unref();
    log.error(cause);
  };
}

export async function startServer(store: Store, options: ServerOptions): Promise<RunningServer> {
  const app = fastify({
    logger: { level: options.logLevel, stream: process.stderr },
    trustProxy: options.trustProxy ?? false,
    forceCloseConnections: true,
    http: { headersTimeout: PATIENCE_MS },
    requestTimeout: LONGEST_UPLOAD_MS,
    bodyLimit: 1024,
  });
  const report = errorReporter(app.log);
  const computers = startComputers(report);
  const groups = new Groups(store, report, (tables) => hub.reload(tables));
  const profiles = new Profiles(store, report);
  const handOver = new HandOver(store, groups, report);
  const pusher = new Pusher(store.push, options.pushOrigin ?? [], report);
  const hub: Hub = new Hub(
    { store, computers, handOver, pusher, delays: options, report },
    options,
    profiles,
  );
  const close = async (): Promise<void> => {
    // The pusher goes first, so that those whom the server sends away are not called back.
    await Promise.all([pusher.close(), app.close()]);
    await handOver.close();
    await profiles.close();
    await groups.close();
    await hub.close();
    await computers.close();
  };

  try {
    hurrySenders(app);
    await addSecurityHeaders(app);
    refuseWhenFull(app, store.hasRoom);
    await app.register(rateLimit, { global: false });
    await app.register(cookie);
    const callerOf = callers(app, options, options.publicUrl, profiles);
    await serveSockets(app, hub, options, options.publicUrl, callerOf);
    serveMatches(app, hub, callerOf);
    await serveGroups(app, groups, options, callerOf, report);
    await serveProfiles(app, profiles, options, callerOf, report);
    await serveHistories(app, store.profiles.histories, options.publicUrl, callerOf, report);
    await servePush(app, pusher, options.publicUrl, callerOf, report);
    await serveSite(app);
    app.get("/healthz", async (_request, reply) => {
      const isUp = await hub.checkHealth().then(() => true, report);
      reply.code(isUp ? 200 : 503).header("cache-control", "no-store");
      return { ok: isUp === true };
    });
    await app.listen({ host: options.host, port: options.port, backlog: 4096 });
  } catch (error) {
    await close();
    throw error;
  }
  return { ...urlsOf(app.server.address() as AddressInfo), close };
}
