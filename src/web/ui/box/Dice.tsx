import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Roll } from "../../../rules/box/dice.js";
import { describeDice } from "../../../text/play.js";
import { memo } from "../controls/memo.js";
import { Cube } from "./Cube.js";
import "./dice.css";

interface DiceProps {
  roll: Roll;
  rollNumber: number;
  tumbles: boolean;
}

/** In degrees from straight above. */
const VIEW_TILT = 27;
const THROW_MS = 440;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The dice with so much of their throw `left`, from 1 down to 0. Each roll comes to rest a little
 * differently, but the same way after a reload.
 */
function diceAt(left: number, roll: Roll, rollNumber: number): VNode[] {
  return roll.map((face, die) => {
    const scatter = (seed: number): number => Math.sin(rollNumber * seed + die * 2.4);
    const far = left ** (1.7 + die * 0.4);
    const yaw = (die ? -1 : 1) * (19 + scatter(2.1) * 8 + far * 140);
    const bounce = Math.abs(Math.sin(left * (8 - die * 3))) * left;
    const style = {
      translate: `${-far * 90}% ${scatter(3.7) * 8 + far * 50}%`,
      "--yaw": `${yaw}deg`,
      "--lift": `${-bounce * 70}%`,
    };
    const turned = new DOMMatrix()
      .rotate(VIEW_TILT, 0)
      .rotateAxisAngle(1, 2, 0, -far * 400)
      .rotate(yaw + rollNumber * 90);
    return (
      <span key={die} style={style}>
        <Cube face={face} turned={turned} />
      </span>
    );
  });
}

/** The dice on the felt. They are thrown when they are first drawn, and at each new roll. */
export const Dice: ComponentType<DiceProps> = memo(({ roll, rollNumber, tumbles }) => {
  const moves = tumbles && !reducedMotion.matches;
  const thrownAt = useMemo(() => performance.now(), [rollNumber, `${roll}`]);
  const [, redraw] = useState(0);
  const left = (): number =>
    moves ? Math.max(0, 1 - (performance.now() - thrownAt) / THROW_MS) : 0;
  useLayoutEffect(() => {
    if (!moves) return undefined;
    function nextFrame(time: number): void {
      if (left() > 0) frame = requestAnimationFrame(nextFrame);
      redraw(time);
    }
    // The coming frame shows what has just been drawn.
    let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(nextFrame)));
    return () => cancelAnimationFrame(frame);
  }, [thrownAt, moves]);
  const label = useMemo(() => describeDice(roll), [roll]);
  return (
    <div class="dice" role="img" aria-label={label}>
      {diceAt(left(), roll, rollNumber)}
    </div>
  );
});
