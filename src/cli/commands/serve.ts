import { renderUnicodeCompact } from "uqr";
import { type RunningServer, type ServerOptions, startServer } from "../../server/server.js";
import { nameOfDatabase, openStore } from "../../server/store/open.js";
import { colour } from "../io/colour.js";
import { databaseFailure, databasePlace } from "../io/database-place.js";
import { plainText } from "../io/plain-text.js";
import { maxDatabaseBytes, type ServeFlags, serverOptions } from "../io/serve-flags.js";

const STOP_MS = 6000;

/** All that was acknowledged is stored already, so nothing is lost by leaving a silent database. */
function giveUp(): never {
  console.error("Stopped without waiting for the database, which does not answer.");
  process.exit();
}

function startFailure(error: NodeJS.ErrnoException, { host, port }: ServerOptions): Error {
  const unknownHost = `--host ${host} is not an address of this computer`;
  const causes: Record<string, string> = {
    EADDRINUSE: `port ${port} is already in use: stop the other program, or choose another with --port`,
    EACCES: `port ${port} needs more rights than this user has: choose another with --port`,
    EADDRNOTAVAIL: unknownHost,
    ENOTFOUND: unknownHost,
    EAI_AGAIN: unknownHost,
  };
  if (/^invalid (IP address|range)/.test(error.message)) {
    return new Error(`--trust-proxy must list addresses, such as 10.0.0.0/8 (${error.message})`);
  }
  return new Error(causes[error.code ?? ""] ?? error.message);
}

function greeting(
  { own, shared }: RunningServer,
  database: string,
  { publicUrl, invitation }: ServerOptions,
): string {
  const invitations = publicUrl ? [publicUrl] : shared;
  const lines = [`Shut the Box is at ${own}`, `Tables are kept in ${plainText(database)}`];
  // What is printed here often goes to a log, so the key itself is left out.
  if (invitation) {
    lines.push(`New tables and groups need the link ${invitations[0] ?? own}#/invite/$INVITATION`);
  }
  if (invitations.length === 0) {
    lines.push("To let in friends on your network, add --host (with npm: npm start -- --host).");
  } else {
    lines.push(`Friends can join at ${invitations.join(" or ")}`, "");
    // The blocks are the light squares, which a light terminal would otherwise print dark.
    const rows = renderUnicodeCompact(invitations[0], { border: 2 }).split("\n");
    lines.push(...rows.map((row) => colour.bgBlack(colour.whiteBright(row))), "");
  }
  return [...lines, "Press Ctrl-C to stop."].join("\n");
}

export async function serveCommand(flags: ServeFlags): Promise<void> {
  const options = serverOptions(flags);
  const place = databasePlace(flags);
  const name = nameOfDatabase(place);
  const store = await openStore(place, {
    maxBytes: maxDatabaseBytes(flags),
    onCopied: (copy) =>
      console.log(`Before its upgrade, the database was copied to ${plainText(copy)}`),
  }).catch(databaseFailure(place));
  const server = await startServer(store, options).catch(async (error) => {
    await store.close();
    throw startFailure(error, options);
  });

  // The handlers stay in place, because under npm one Ctrl-C arrives twice.
  const stopped = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  console.log(greeting(server, name, options));
  await stopped;
  setTimeout(giveUp, STOP_MS).unref();
  await server.close();
  await store.close();
}
