import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameKey } from "../../../rules/players.js";
import { say } from "../../../text/say.js";
import { Button } from "../../ui/controls/Button.js";
import { PlayerDialog } from "../../ui/players/PlayerDialog.js";
import { type PlayerStats, playerKey } from "./player-stats.js";
import type { ChangeView } from "./view.js";

interface RenameButtonProps {
  allStats: readonly PlayerStats[];
  chosen: PlayerStats;
  onChange: ChangeView;
}

export function RenameButton({ allStats, chosen, onChange }: RenameButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="row">
      <Button unavailable={chosen.bot !== null} onClick={() => setOpen(true)}>
        {say("players.title")}
      </Button>
      {isOpen && (
        <PlayerDialog
          name={chosen.name}
          others={allStats.filter(({ bot }) => !bot).map(({ name }) => name)}
          lastPlayed={allStats[0].played[0].game.finishedAt}
          onRenamed={(name) =>
            onChange({ player: playerKey(null, nameKey(name)), rulesKey: chosen.rulesKey })
          }
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
