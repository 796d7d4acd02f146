import { parseChoice, parseWhole, quote } from "../../rules/unchecked.js";
import type { ServerOptions } from "../../server/server.js";
import { unwrap } from "../../text/problems.js";
import { numberOrText } from "../usage/rule-flags.js";

/** The flags of `serve` as the parser hands them over: unchecked. */
export type ServeFlags = Record<
  Exclude<keyof ServerOptions, "host" | "invitation" | Optional> | "maxDatabaseMb",
  string
> &
  Partial<Record<Optional | "database", string>> & { host: string | true };

type Optional = "publicUrl" | "trustProxy" | "pushOrigin";

const MANY = 100_000_000;

function whole(field: string, typed: string, min: number, max: number): number {
  return unwrap(parseWhole(field, numberOrText(typed), min, max));
}

function siteAddress(typed: string): string {
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed)) {
    throw new Error(`--public-url must be an http:// or https:// address, not ${quote(typed)}`);
  }
  const { origin, pathname } = new URL(typed);
  return `${origin}${pathname.replace(/\/?$/, "/")}`;
}

function pushOrigin(typed: string): string {
  if (/^https?:\/\/[^/*@]+\/?$/i.test(typed.trim()) && URL.canParse(typed)) {
    return new URL(typed).origin;
  }
  throw new Error(
    `--push-origin must list origins, such as https://push.example.org, not ${quote(typed)}`,
  );
}

/** It is no flag, since any user of the machine can list a process's flags. */
function invitation(): string | undefined {
  const key = process.env.INVITATION?.trim().toLowerCase();
  if (key === undefined || /^[a-z\d]{20,100}$/.test(key)) return key;
  throw new Error(
    "INVITATION must be 20 to 100 letters and digits, as `openssl rand -hex 16` gives. To let anyone in, unset it",
  );
}

export function serverOptions(flags: ServeFlags): ServerOptions {
  if (flags.host === "") throw new Error("--host must be an address, such as 0.0.0.0");
  // Elsewhere a number counts proxies. Here it would be read as the address 0.0.0.1.
  if (/(^|,)\s*\d+\s*(,|$)/.test(flags.trustProxy ?? "")) {
    throw new Error(
      "--trust-proxy must list addresses, such as 127.0.0.1, not a number of proxies",
    );
  }
  return {
    host: flags.host === true ? "0.0.0.0" : flags.host,
    port: whole("--port", flags.port, 0, 65_535),
    publicUrl: flags.publicUrl === undefined ? undefined : siteAddress(flags.publicUrl),
    trustProxy: flags.trustProxy,
    pushOrigin: flags.pushOrigin?.split(",").map(pushOrigin),
    invitation: invitation(),
    maxTables: whole("--max-tables", flags.maxTables, 0, MANY),
    maxConnections: whole("--max-connections", flags.maxConnections, 1, MANY),
    maxPerAddress: whole("--max-per-address", flags.maxPerAddress, 1, MANY),
    maxGroups: whole("--max-groups", flags.maxGroups, 0, MANY),
    maxNewGroups: whole("--max-new-groups", flags.maxNewGroups, 1, MANY),
    keepDays: whole("--keep-days", flags.keepDays, 1, 36_500),
    awayAfter: whole("--away-after", flags.awayAfter, 1, 86_400) * 1000,
    computerPause: whole("--computer-pause", flags.computerPause, 0, 60_000),
    logLevel: unwrap(
      parseChoice("--log-level", ["silent", "error", "warn", "info"], flags.logLevel),
    ),
  };
}

export function maxDatabaseBytes(flags: ServeFlags): number {
  return whole("--max-database-mb", flags.maxDatabaseMb, 1, MANY) * 1e6;
}
