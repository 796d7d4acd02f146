import type { VNode } from "preact";
import { say } from "../../../text/say.js";
import "./celebration.css";

const SCRAPS = Array.from({ length: 36 }, (_, scrap) => ({
  "--x": `${Math.sin(scrap * 2.4) * 50}cqi`,
  "--y": `${-12 - ((scrap * 11) % 31)}cqi`,
  "--spin": `${(scrap % 2 ? 1 : -1) * (360 + scrap * 20)}deg`,
  "--delay": `${0.85 + (scrap % 9) * 0.03}s`,
}));

/** For a shut box: its inlaid lid comes down, with a brass plaque and a burst of confetti. */
export function Celebration(): VNode {
  return (
    <div class="celebration" aria-hidden="true">
      <div class="lid">
        <b dir="auto">{say("box.shutPlaque")}</b>
      </div>
      {SCRAPS.map((style, scrap) => (
        <i key={scrap} style={style} />
      ))}
    </div>
  );
}
