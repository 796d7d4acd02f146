import type { VNode } from "preact";
import { say } from "../../../text/say.js";
import "./celebration.css";

const SCRAPS = Array.from({ length: 44 }, (_, scrap) => ({
  "--x": `${Math.sin(scrap * 2.4) * 48}cqi`,
  "--y": `${-8 - ((scrap * 7) % 23)}cqi`,
  "--spin": `${(scrap % 2 ? 1 : -1) * (360 + scrap * 20)}deg`,
  "--delay": `${(scrap % 11) * 0.07}s`,
}));

/** A brass plaque and a burst of confetti on the felt, for a shut box. */
export function Celebration(): VNode {
  return (
    <div class="celebration" aria-hidden="true">
      <b>{say("game.celebration")}</b>
      {SCRAPS.map((style, scrap) => (
        <i key={scrap} style={style} />
      ))}
    </div>
  );
}
