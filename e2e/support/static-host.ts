import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { ROOT } from "../../test-support/command.js";

const SITE = join(ROOT, "dist/web");
const SUB_PATH = "/games/box/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

function builtFiles(): [string, Buffer][] {
  return readdirSync(SITE, { recursive: true })
    .filter((name) => statSync(join(SITE, name)).isFile())
    .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(SITE, name))]);
}

/** The built site as a next release would have it: every script has a new name. */
function nextRelease(): [string, Buffer][] {
  const rename = (text) => text.replace(/([\w-]{8})\.js\b/g, "$1-next.js");
  return builtFiles().map(([name, bytes]) => {
    if (!/\.(js|html)$/.test(name)) return [name, bytes];
    const text = rename(String(bytes)).replace(/(revision"?:["`])/g, "$1next-");
    return [rename(name), Buffer.from(text)];
  });
}

/** Serves the built site under a sub-path on loopback, as any plain file host would. */
export async function startStaticHost() {
  let files = new Map(builtFiles());
  const missed: string[] = [];
  const server = createServer(({ url }, response) => {
    const [path] = url.split("?");
    const name = path.slice(SUB_PATH.length) || "index.html";
    const file = path.startsWith(SUB_PATH) ? files.get(name) : undefined;
    if (!file) missed.push(path);
    // Nothing may come from the browser's ordinary cache, or going offline would prove little.
    const headers = {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      "cache-control": "no-store",
    };
    response.writeHead(file ? 200 : 404, headers).end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    /** The paths that were asked for and not found. */
    missed,
    deployNextRelease() {
      files = new Map(nextRelease());
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
