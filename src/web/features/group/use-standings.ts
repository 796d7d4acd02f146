import type { StandingsView } from "../../../ledger/views.js";
import type { Period } from "../../ui/standings/periods.js";
import { boundsOf } from "../../ui/standings/periods.js";
import type { GroupSession } from "./session.js";
import { useLatest } from "./session.js";

export function useStandings(
  group: GroupSession,
  period: Period,
  rules?: string,
): StandingsView | undefined {
  const bounds = boundsOf(period);
  const query = { from: bounds?.from.toISOString(), to: bounds?.to.toISOString(), rules };
  return useLatest(group, "GET api/group/standings", { query });
}
