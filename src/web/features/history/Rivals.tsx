import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { say } from "../../../text/say.js";
import { rulesNameOf } from "../../device/ledger/rules-name.js";
import { Champions } from "../../ui/standings/Champions.js";
import { PeriodPicker } from "../../ui/standings/PeriodPicker.js";
import { ALL_TIME, boundsOf, periodTitle } from "../../ui/standings/periods.js";
import { StandingsTable } from "../../ui/standings/StandingsTable.js";
import type { Contents } from "./contents.js";
import { playerTitle } from "./Pickers.js";
import { type PlayerStats, standingsIn, titlesIn } from "./player-stats.js";

interface RivalsProps extends Pick<Contents, "ledger" | "games"> {
  allStats: readonly PlayerStats[];
  chosen: PlayerStats;
}

/** The standings and champions of those who have played on this device under the chosen rules. */
export function Rivals({ ledger, games, allStats, chosen }: RivalsProps): VNode | null {
  const { rulesKey } = chosen;
  const [period, setPeriod] = useState(ALL_TIME);
  const rivals = new Map(
    allStats.filter((stats) => stats.rulesKey === rulesKey).map((stats) => [stats.player, stats]),
  );
  const titleOf = (player: string): string => playerTitle(rivals.get(player) ?? chosen);
  const played = useMemo(
    () => (rivals.size < 2 ? [] : games.filter(({ game }) => game.rulesKey === rulesKey)),
    [games, rulesKey],
  );
  const titles = useMemo(() => titlesIn(ledger, played), [played]);
  const standings = useMemo(() => {
    const bounds = boundsOf(period);
    const [from, to] = bounds
      ? [bounds.from.getTime(), bounds.to.getTime()]
      : [-Infinity, Infinity];
    const inPeriod = played.filter(({ finishedAt }) => finishedAt >= from && finishedAt < to);
    return standingsIn(ledger, inPeriod, titleOf);
  }, [played, period]);
  if (played.length === 0) return null;
  const span = { first: games[games.length - 1].finishedAt, last: games[0].finishedAt };
  return (
    <>
      <section class="card stack tight">
        <div class="row spread">
          <h2>{say("standings.title")}</h2>
          <PeriodPicker span={span} period={period} onChange={setPeriod} />
        </div>
        <p class="soft">{rulesNameOf(chosen)}</p>
        <StandingsTable
          standings={standings}
          own={chosen.player}
          titleOf={({ name }) => name}
          about={[periodTitle(period), rulesNameOf(chosen)]}
        />
      </section>
      <Champions periods={titles} titleOf={titleOf} />
    </>
  );
}
