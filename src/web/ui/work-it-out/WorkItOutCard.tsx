import type { VNode } from "preact";
import { progressOf } from "../../device/progress.js";
import { hasHints } from "../../device/work-it-out/works-it-out.js";
import type { GameSource } from "../game/source.js";
import { leaveLesson } from "./tutor.js";
import { WorkItOutSwitch } from "./WorkItOutSwitch.js";

/** The switch beside the box: for the player to act, or else for the first one at this device. */
export function WorkItOutCard({ source }: { source: GameSource }): VNode | null {
  const { players } = source.record;
  const { game } = progressOf(source.record);
  const seat = [game.seat, ...players.keys()].find((each) => source.plays(each));
  // With the switch off, hatched tiles would be hints too.
  if (seat === undefined || game.outcome || !source.setWorkItOut || !hasHints(players[seat])) {
    return null;
  }
  function change(on: boolean, chosen: number): void {
    if (!on && chosen === game.seat) leaveLesson(source);
    source.setWorkItOut?.(chosen, on);
  }
  return (
    <div class="card">
      <WorkItOutSwitch player={players[seat]} onChange={(on) => change(on, seat)} />
    </div>
  );
}
