import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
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

const THROW_MS = 440;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** How much of the throw is still to come, from 1 down to 0. */
function useThrow(rollNumber: number, tumbles: boolean): number {
  const [thrown, setThrown] = useState({ rollNumber: -1, left: 1 });
  const moves = tumbles && !reducedMotion.matches;
  useEffect(() => {
    if (!moves) return;
    const start = performance.now();
    let frame = 0;
    function step(): void {
      const left = Math.max(0, 1 - (performance.now() - start) / THROW_MS);
      setThrown({ rollNumber, left });
      if (left > 0) frame = requestAnimationFrame(step);
    }
    frame = requestAnimationFrame(step);
    return () => cancelAnimationFrame(frame);
  }, [rollNumber, moves]);
  if (!moves) return 0;
  return thrown.rollNumber === rollNumber ? thrown.left : 1;
}

/** The dice on the felt. Each roll comes to rest a little differently, but alike after a reload. */
export const Dice: ComponentType<DiceProps> = memo(({ roll, rollNumber, tumbles }) => {
  const left = useThrow(rollNumber, tumbles);
  return (
    <div class="dice" role="img" aria-label={describeDice(roll)}>
      {roll.map((face, die) => {
        const scatter = (seed: number): number => Math.sin(rollNumber * seed + die * 2.4);
        const far = left ** (2 - die * 0.4);
        const yaw = (die ? -1 : 1) * (19 + scatter(2.1) * 8 + far * 140);
        const bounce = Math.abs(Math.sin(left * (8 - die * 3))) * left;
        const style = {
          translate: `${-far * (90 + die * 60)}% ${scatter(3.7) * 8 + far * 50}%`,
          "--yaw": `${yaw}deg`,
          "--lift": `${-bounce * 70}%`,
        };
        const spin = `rotate3d(1, 2, 0, ${-far * 400}deg)`;
        const turned = `rotateX(27deg) ${spin} rotateZ(${yaw + (rollNumber % 4) * 90}deg)`;
        return (
          <span key={die} style={style}>
            <Cube face={face} turned={turned} />
          </span>
        );
      })}
    </div>
  );
});
