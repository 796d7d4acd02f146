import type { Role } from "../../../ledger/ledger.js";
import type { GroupSession } from "./session.js";

/** The address of a group's page, for `navigate`. */
export function pathTo({ view }: GroupSession, ...parts: (string | number)[]): string {
  return ["group", view.id, ...parts].join("/");
}

export function hrefTo(group: GroupSession, ...parts: (string | number)[]): string {
  return `#/${pathTo(group, ...parts)}`;
}

/** A key is only ever in the hash, which a browser sends to no server. */
export function keyLink({ view }: GroupSession, role: Role, key: string): string {
  return new URL(`#/${role === "watch" ? "watch" : "join"}/${key}`, view.site ?? location.href)
    .href;
}
