import type { VNode } from "preact";
import type { Player } from "../../../rules/players.js";
import { aboutPlayer } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { worksItOut } from "../../device/work-it-out/works-it-out.js";
import { Switch } from "../controls/Switch.js";

interface WorkItOutSwitchProps {
  player: Player;
  onChange: (on: boolean) => void;
}

export function WorkItOutSwitch({ player, onChange }: WorkItOutSwitchProps): VNode {
  return (
    <Switch
      label={say("game.workItOut.label")}
      note={say("game.workItOut.note", aboutPlayer(player.name))}
      on={worksItOut(player)}
      onChange={onChange}
    />
  );
}
