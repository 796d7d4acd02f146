import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";

const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));
const SITE = join(DIST, "web");

/** The build's copy of `index.html` that offers tables. A service worker's cache keeps the offer. */
const SERVED_PAGE = join(DIST, "served");

/** Serves the built web game. Every file is read when it is asked for, so all are of one release. */
export async function serveSite(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: SITE,
    index: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      const isNamedByContent = relative(SITE, path).startsWith(`assets${sep}`);
      const forever = "public, max-age=31536000, immutable";
      reply.header("cache-control", isNamedByContent ? forever : "no-cache");
    },
  });
  // An address that a remote control can type.
  for (const path of ["/tv", "/TV"])
    app.get(path, (_request, reply) => reply.redirect("./#/watch"));
  for (const path of ["/", "/index.html"]) {
    app.get(path, (_request, reply) => reply.sendFile("index.html", SERVED_PAGE));
  }
}
