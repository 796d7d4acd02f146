import type { Standing, Standings } from "../../../ledger/standings.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";

/** Says in plain words whether the first place means anything. */
export function describeLead<Id>(
  { lead, players }: Standings<Id>,
  titleOf: (row: Standing<Id>) => string = ({ name }) => shownName(name),
): string {
  if (!lead) return "";
  const [first, second] = players;
  const values = { leader: titleOf(first), runnerUp: titleOf(second) };
  if (lead.margin === 0) return say("standings.lead.level", values);
  return lead.withinChance
    ? say("standings.lead.chance", values)
    : say("standings.lead.skill", values);
}
