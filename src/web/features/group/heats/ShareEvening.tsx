import type { VNode } from "preact";
import type { EveningView } from "../../../../group/api.js";
import { oneTurnEach } from "../../../../ledger/one-box.js";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { eveningTitle } from "../../../ui/standings/periods.js";
import { ShareLines, scoresLine } from "../../../ui/standings/ShareLines.js";
import type { InGroup } from "../session.js";

const MOST_TABLES = 6;

/** The champion, and the games of the latest tables to have played, with the final first. */
export function ShareEvening({ group, evening }: InGroup & { evening: EveningView }): VNode | null {
  const { rounds, rules, champion, startedAt } = evening;
  const tables = rounds.toReversed().flat();
  const played = tables.filter(({ games }) => games.length > 0).slice(0, MOST_TABLES);
  if (played.length === 0) return null;
  const lines = played.flatMap((table) =>
    table.games.map(({ seats }, game) => {
      const values = { table: table.number, playOff: game > 0 };
      const title = table === tables[0] ? say("heats.final", values) : say("heats.table", values);
      return `${title} – ${scoresLine(game > 0 ? oneTurnEach(rules) : rules, seats)}`;
    }),
  );
  if (champion) lines.unshift(say("heats.champion", { name: shownName(group.nameOf(champion)) }));
  return <ShareLines about={[group.view.name, eveningTitle(startedAt)]} lines={lines} />;
}
