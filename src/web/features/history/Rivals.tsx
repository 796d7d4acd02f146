import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { say } from "../../../text/say.js";
import { rulesNameOf } from "../../device/ledger/rules-name.js";
import { PeriodPicker } from "../../ui/standings/PeriodPicker.js";
import { ALL_TIME, boundsOf } from "../../ui/standings/periods.js";
import { StandingsTable } from "../../ui/standings/StandingsTable.js";
import type { Contents } from "./contents.js";
import { playerTitle } from "./Pickers.js";
import { type PlayerStats, standingsIn } from "./player-stats.js";

interface RivalsProps extends Pick<Contents, "ledger" | "games"> {
  allStats: readonly PlayerStats[];
  chosen: PlayerStats;
}

/** The standings of those who have played on this device under the chosen rules. */
export function Rivals({ ledger, games, allStats, chosen }: RivalsProps): VNode | null {
  const { rulesKey } = chosen;
  const [period, setPeriod] = useState(ALL_TIME);
  const rivals = new Map(
    allStats.filter((stats) => stats.rulesKey === rulesKey).map((stats) => [stats.player, stats]),
  );
  const standings = useMemo(() => {
    if (rivals.size < 2) return null;
    const bounds = boundsOf(period);
    const [from, to] = bounds ? [bounds.from.getTime(), bounds.to.getTime()] : [0, Infinity];
    return standingsIn(
      ledger,
      games.filter(
        ({ game, finishedAt }) =>
          game.rulesKey === rulesKey && finishedAt >= from && finishedAt < to,
      ),
      (player) => playerTitle(rivals.get(player) ?? chosen),
    );
  }, [games, rulesKey, period]);
  if (!standings) return null;
  const span = { first: games[games.length - 1].finishedAt, last: games[0].finishedAt };
  return (
    <section class="card stack tight">
      <div class="row spread">
        <h2>{say("standings.title")}</h2>
        <PeriodPicker span={span} period={period} onChange={setPeriod} />
      </div>
      <p class="soft">{rulesNameOf(chosen)}</p>
      <StandingsTable standings={standings} own={chosen.player} titleOf={({ name }) => name} />
    </section>
  );
}
