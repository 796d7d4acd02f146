import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { BOT_NAMES } from "../../../record/default-names.js";
import { nameKey } from "../../../rules/players.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { rulesNameOf } from "../../device/ledger/rules-name.js";
import type { PlayerStats } from "./player-stats.js";

interface PickersProps {
  allStats: readonly PlayerStats[];
  chosen: PlayerStats;
  onChoose: (stats: PlayerStats) => void;
}

interface PickerProps extends PickersProps {
  label: string;
  titleOf: (stats: PlayerStats) => string;
}

export function playerTitle({ name, bot }: PlayerStats): string {
  const shown = nameKey(name) ? shownName(name) : say("history.player.blank");
  if (!bot) return shown;
  return name.startsWith(BOT_NAMES[bot])
    ? say("history.player.computer", { name: shown })
    : say("history.player.namedComputer", { name: shown, level: bot });
}

function Picker({ label, allStats, chosen, titleOf, onChoose }: PickerProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      <select
        id={id}
        onChange={({ currentTarget }) => onChoose(allStats[currentTarget.selectedIndex])}
      >
        {allStats.map((stats) => (
          <option key={`${stats.player} ${stats.rulesKey}`} selected={stats === chosen}>
            {titleOf(stats)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Chooses a player, then one of the rule sets that they have played. */
export function Pickers({ allStats, chosen, onChoose }: PickersProps): VNode {
  // A change of player keeps the rules where it can.
  const players = new Map<string, PlayerStats>();
  for (const stats of allStats) {
    const { player, rulesKey } = stats;
    if (!players.has(player) || rulesKey === chosen.rulesKey) players.set(player, stats);
  }
  const ruleSets = allStats.filter(({ player }) => player === chosen.player);
  const shared = { chosen, onChoose };
  return (
    <div class="history-pickers">
      <Picker
        label={say("history.player.label")}
        allStats={[...players.values()]}
        titleOf={playerTitle}
        {...shared}
      />
      <Picker
        label={say("history.rulesLabel")}
        allStats={ruleSets}
        titleOf={rulesNameOf}
        {...shared}
      />
    </div>
  );
}
