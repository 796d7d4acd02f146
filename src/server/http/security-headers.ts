import helmet from "@fastify/helmet";
import type { FastifyInstance } from "fastify";

const SELF = "'self'";
const NONE = "'none'";

export async function addSecurityHeaders(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        "default-src": NONE,
        "script-src": SELF,
        "style-src": SELF,
        "font-src": SELF,
        "img-src": [SELF, "data:", "blob:"],
        "connect-src": [SELF, "blob:"],
        "worker-src": SELF,
        "manifest-src": SELF,
        "base-uri": NONE,
        "form-action": NONE,
        "frame-ancestors": NONE,
      },
    },
    // These three belong to a TLS proxy: over plain HTTP a browser complains of them.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    xFrameOptions: { action: "deny" },
  });
}
