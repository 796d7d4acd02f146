import { startServer } from "../../server/server.js";

export async function serve(flags: { port: string; host: string | true }): Promise<void> {
  const host = flags.host === true ? "0.0.0.0" : flags.host;
  const server = await startServer({ host, port: Number(flags.port) });
  console.log(`Shut the Box is at http://${host}:${server.address.port}/`);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.close());
}
