import type { AddressInfo } from "node:net";
import fastify from "fastify";
import { addSecurityHeaders } from "./http/security-headers.js";
import { serveSite } from "./http/site.js";

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
}

export interface RunningServer {
  readonly address: AddressInfo;
  close(): Promise<void>;
}

export async function startServer({ host, port }: ServerOptions): Promise<RunningServer> {
  const app = fastify({ forceCloseConnections: true });
  await addSecurityHeaders(app);
  await serveSite(app);
  app.get("/healthz", () => ({ ok: true }));
  await app.listen({ host, port });
  return { address: app.server.address() as AddressInfo, close: () => app.close() };
}
