import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { isLoopback } from "../../table/wire.js";

function urlOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}

/** This machine's addresses on its networks, those of a usual home network first. */
function networkAddresses(): string[] {
  const rank = (address: string): number =>
    [/^192\.168\./, /^10\./, /./].findIndex((range) => range.test(address));
  return Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}

/** Where a listening server can be reached: from this machine, and from others. */
export function urlsOf({ address, port }: AddressInfo): { own: string; shared: string[] } {
  if (address === "0.0.0.0" || address === "::") {
    const shared = networkAddresses().map((host) => urlOf(host, port));
    return { own: urlOf("127.0.0.1", port), shared };
  }
  const own = urlOf(address, port);
  return { own, shared: isLoopback(address) ? [] : [own] };
}
