import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../text/say.js";
import { Button } from "../../ui/controls/Button.js";
import { PlayerDialog } from "../../ui/players/PlayerDialog.js";
import type { PlayerStats } from "./player-stats.js";
import type { ChangeView } from "./view.js";

interface RenameButtonProps {
  chosen: PlayerStats;
  onChange: ChangeView;
}

export function RenameButton({ chosen, onChange }: RenameButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="row">
      <Button unavailable={chosen.bot !== null} onClick={() => setOpen(true)}>
        {say("players.title")}
      </Button>
      {isOpen && (
        <PlayerDialog
          name={chosen.name}
          onRenamed={(person) => onChange({ player: String(person), rulesKey: chosen.rulesKey })}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
