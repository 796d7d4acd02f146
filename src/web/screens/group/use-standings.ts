import type { StandingsView } from "../../../group/api.js";

export function useStandings(group: GroupSession, period: Period, rules?: string): StandingsView | undefined {
  const bounds = boundsOf(period);
  const query = { from: bounds?.from.toISOString(), to: bounds?.to.toISOString(), rules };
  return useLatest(group, "GET api/group/standings", { query });
}
