import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";

export function findOnPath(names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Debian keeps servers in a folder that is on the PATH of root alone. */
export function findProgram(name: string) {
  return findOnPath([name]) ?? [`/usr/sbin/${name}`].find(existsSync);
}

/** Says how to get what a test needs. In CI its absence is a failure. */
export function reportMissing(advice: string) {
  if (process.env.CI) throw new Error(advice);
  console.warn(advice);
  return false;
}

export function hasProgram(name: string) {
  const advice = `${name} was not found, so its test is left out. On Debian: apt-get install ${name}`;
  return findProgram(name) !== undefined || reportMissing(advice);
}

/** For a program that cannot choose a port and say which. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}
