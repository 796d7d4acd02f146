import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { TABLES_META } from "../../table/offer.js";

const SITE = fileURLToPath(new URL("../../../dist/web", import.meta.url));

/** The page is marked as it is sent, so a copy in a service worker's cache keeps the mark. */
function servePage(app: FastifyInstance): void {
  const page = readFileSync(join(SITE, "index.html"), "utf8").replace(
    "</head>",
    `<meta name="${TABLES_META}"></head>`,
  );
  const gzipped = gzipSync(page);
  const etag = `W/"${createHash("sha256").update(page).digest("base64url")}"`;
  for (const path of ["/", "/index.html"]) {
    app.get(path, ({ headers }, reply) => {
      reply.type("text/html; charset=utf-8");
      reply.headers({ etag, "cache-control": "no-cache", vary: "accept-encoding" });
      if (headers["if-none-match"] === etag) return reply.code(304).send();
      const takesGzip = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(
        String(headers["accept-encoding"]),
      );
      return takesGzip ? reply.header("content-encoding", "gzip").send(gzipped) : reply.send(page);
    });
  }
}

/** Serves the built web game. */
export async function serveSite(app: FastifyInstance): Promise<void> {
  servePage(app);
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
}
