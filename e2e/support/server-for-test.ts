// Apart from `server.ts`, which Playwright and the benchmarks load without Vitest.
import { onTestFinished } from "vitest";
import { type ServerOptions, startServer } from "./server.js";

/** A server that stops when the running test ends. */
export async function serverForTest(options?: ServerOptions) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  return server;
}
