import type { AddressInfo } from "node:net";
import rateLimit from "@fastify/rate-limit";
import websocket from "@fastify/websocket";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { refusal } from "../../table/refusals.js";
import { isLoopback, SOCKET_PATH } from "../../table/wire.js";
import { type Limits, MAX_MESSAGE_BYTES, WRONG_CODES_A_MINUTE } from "../limits.js";
import { type Caller, Connection, turnAway } from "../tables/connection.js";
import type { Hub } from "../tables/hub.js";
import { urlsOf } from "./addresses.js";

const SERVICE_RESTART = 1012;
/** How long a client has to answer a close before its socket is dropped. */
const GOODBYE_MS = 1000;

/** Browsers always name the page that opens a socket. Other programs name none, and may come in. */
function isOwnPage({ headers, host }: FastifyRequest, publicUrl: string | undefined): boolean {
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const page = new URL(headers.origin);
  const isPublicPage = publicUrl !== undefined && page.origin === new URL(publicUrl).origin;
  return isPublicPage || page.host === host.toLowerCase();
}

function callers(
  app: FastifyInstance,
  limits: Limits,
  publicUrl: string | undefined,
): (request: FastifyRequest) => Caller {
  const tables = app.createRateLimit({ max: limits.maxPerAddress, timeWindow: "1 hour" });
  const guesses = app.createRateLimit({ max: WRONG_CODES_A_MINUTE, timeWindow: "1 minute" });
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
    async mayGuess() {
      const use = await guesses(request, { increment: false });
      return use.isAllowed || use.remaining > 0;
    },
    guessedWrong: () => guesses(request),
  });
}

/** Takes the sockets of online tables. */
export async function serveSockets(
  app: FastifyInstance,
  hub: Hub,
  limits: Limits,
  publicUrl: string | undefined,
): Promise<void> {
  await app.register(rateLimit, { global: false });
  const options = { maxPayload: MAX_MESSAGE_BYTES, closeTimeout: GOODBYE_MS };
  await app.register(websocket, {
    options,
    // `ws` has already closed the socket with the code that fits, such as 1009 for too large.
    errorHandler: (error) => app.log.info(`a socket failed: ${error.message}`),
    async preClose() {
      for (const client of app.websocketServer.clients) client.close(SERVICE_RESTART);
      await new Promise((resolve) => app.websocketServer.close(resolve));
    },
  });

  const callerOf = callers(app, limits, publicUrl);
  const openFrom = new Map<string, number>();
  let open = 0;
  const count = (address: string, change: 1 | -1): void => {
    open += change;
    openFrom.set(address, (openFrom.get(address) ?? 0) + change);
    if (openFrom.get(address) === 0) openFrom.delete(address);
  };

  app.get(
    `/${SOCKET_PATH}`,
    {
      websocket: true,
      async onRequest(request, reply) {
        if (isOwnPage(request, publicUrl)) return;
        app.log.info({ origin: request.headers.origin }, "refused a socket from another site");
        await reply.code(403).send("Sockets are open only to this site's own pages.\n");
      },
    },
    (socket, request) => {
      const { ip } = request;
      const { maxConnections, maxPerAddress } = limits;
      const isFull = open >= maxConnections;
      if (isFull || (openFrom.get(ip) ?? 0) >= maxPerAddress) {
        const limit = isFull ? `${maxConnections} in all` : `${maxPerAddress} from one address`;
        app.log.info(`refused a connection: the limit is ${limit}`);
        turnAway(socket, refusal("too-many-connections", limit));
        return;
      }
      count(ip, 1);
      socket.on("close", () => count(ip, -1));
      new Connection(socket, hub, callerOf(request));
    },
  );
}
