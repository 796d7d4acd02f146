import websocket from "@fastify/websocket";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { refusal } from "../../table/refusals.js";
import { SOCKET_PATH } from "../../table/wire.js";
import { type Limits, MAX_MESSAGE_BYTES } from "../limits.js";
import { isOwnPage } from "../profiles/cookie.js";
import { Connection, turnAway } from "../tables/connection.js";
import type { Hub } from "../tables/hub.js";
import type { Caller } from "./callers.js";

const SERVICE_RESTART = 1012;
/** How long a client has to answer a close before its socket is dropped. */
const GOODBYE_MS = 1000;

/** Takes the sockets of online tables. */
export async function serveSockets(
  app: FastifyInstance,
  hub: Hub,
  limits: Limits,
  publicUrl: string | undefined,
  callerOf: (request: FastifyRequest) => Caller,
): Promise<void> {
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
      new Connection(socket, request.socket, hub, callerOf(request));
    },
  );
}
