import type { Refusal, RefusalCode } from "../../../table/refusals.js";
import { MAX_SEATS } from "../../../table/state.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";

/** The refusals that a player can meet by using the page. */
const EXPLAINED = [
  "wrong-protocol",
  "no-such-table",
  "damaged-table",
  "stale",
  "not-seated",
  "not-host",
  "not-member",
  "not-away",
  "already-seated",
  "no-such-member",
  "name-taken",
  "too-few-players",
  "match-under-way",
  "no-match",
  "mixing-dice",
  "bad-move-code",
  "table-worn-out",
  "too-fast",
  "too-many-connections",
  "too-many-watchers",
  "too-many-tables",
  "too-many-attempts",
  "unavailable",
] as const satisfies RefusalCode[];

export function sayRefusal({ code, problem }: Refusal): string {
  if (problem) return sayProblem(problem);
  if (code === "table-full") return say("table.full", { seats: MAX_SEATS });
  if (code === "not-invited") return say("invitation.needed");
  if (code === "server-full") return say("groupRefusal.plain.server-full");
  const known = EXPLAINED.find((each) => each === code);
  return known ? say(`refusal.${known}`) : say("table.refused");
}
