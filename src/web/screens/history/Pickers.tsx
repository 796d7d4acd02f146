import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { BOT_NAMES } from "../../../record/default-names.js";
import type { Standing } from "../../services/history/standings.js";

interface PickersProps {
  standings: readonly Standing[];
  chosen: Standing;
  onChoose: (standing: Standing) => void;
}

interface PickerProps extends PickersProps {
  label: string;
  titleOf: (standing: Standing) => string;
}

export function playerTitle({ name, bot }: Standing): string {
  if (!bot) return name;
  return name.startsWith(BOT_NAMES[bot]) ? `${name} (computer)` : `${name} (${bot} computer)`;
}

function Picker({ label, standings, chosen, titleOf, onChoose }: PickerProps): VNode {
  const id = useId();
  return (
    <div class="history-picker">
      <label class="label" for={id}>
        {label}
      </label>
      <select
        id={id}
        onChange={({ currentTarget }) => onChoose(standings[currentTarget.selectedIndex])}
      >
        {standings.map((standing) => (
          <option key={titleOf(standing)} selected={standing === chosen}>
            {titleOf(standing)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Chooses a player, then one of the rule sets that they have played. */
export function Pickers({ standings, chosen, onChoose }: PickersProps): VNode {
  // A change of player keeps the rules where it can.
  const players = new Map<string, Standing>();
  for (const standing of standings) {
    const { player, rulesKey } = standing;
    if (!players.has(player) || rulesKey === chosen.rulesKey) players.set(player, standing);
  }
  const ruleSets = standings.filter(({ player }) => player === chosen.player);
  const shared = { chosen, onChoose };
  return (
    <div class="history-pickers">
      <Picker label="Player" standings={[...players.values()]} titleOf={playerTitle} {...shared} />
      <Picker
        label="Rules"
        standings={ruleSets}
        titleOf={({ rulesName }) => rulesName}
        {...shared}
      />
    </div>
  );
}
