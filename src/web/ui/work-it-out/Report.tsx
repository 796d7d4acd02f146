import type { VNode } from "preact";
import { progressOf } from "../../device/progress.js";
import { worksItOut } from "../../device/work-it-out/works-it-out.js";
import type { GameSource } from "../game/source.js";
import { describeWorkings } from "./report.js";
import "./work-it-out.css";

/** How the sums went. It waits empty through the game, so that a screen reader announces it. */
export function Report({ source: { id, record } }: { source: GameSource }): VNode | null {
  const lines = progressOf(record).game.outcome ? describeWorkings(id, record) : [];
  if (lines.length === 0 && !record.players.some(worksItOut)) return null;
  return (
    // The lines of a large family scroll, which the keyboard must be able to do too.
    <div class="sums-report" role="status" tabIndex={lines.length > 1 ? 0 : undefined}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
