import { EVENING_SIZE, KEEP_YEARS } from "../../../group/limits.js";
import type { LedgerRefusal } from "../../../ledger/refusals.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";

export function sayGroupRefusal({ code, problem, limit = 0 }: LedgerRefusal): string {
  if (problem) return sayProblem(problem);
  switch (code) {
    case "wrong-key":
      return say("groupRefusal.wrongKey", { years: KEEP_YEARS });
    case "not-invited":
      return say("invitation.needed");
    case "evening-size":
      return say("groupRefusal.eveningSize", EVENING_SIZE);
    case "too-large":
    case "group-too-large":
      return say(`groupRefusal.size.${code}`, { megabytes: limit / 1e6 });
    case "too-many-people":
    case "too-many-results":
    case "too-many-changes":
    case "too-many-entries":
    case "too-many-groups":
    case "too-many-new-groups":
      return say(`groupRefusal.limit.${code}`, { limit });
    case "bad-spreadsheet":
      return say("groupRefusal.plain.bad-request");
    default:
      return say(`groupRefusal.plain.${code}`);
  }
}
