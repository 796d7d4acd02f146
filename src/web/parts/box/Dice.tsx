import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Roll } from "../../../rules/box/dice.js";
import { describeDice } from "../../../text/play.js";
import { memo } from "../controls/memo.js";
import { Die } from "./Die.js";

interface DiceProps {
  roll: Roll;
  rollNumber: number;
  tumbles: boolean;
}

const THROWS = [
  { spin: -320, duration: 420 },
  { spin: 290, duration: 500 },
];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const pose = (x: number, y: number, turn: number, scale = "1"): string =>
  `translate(${x}%, ${y}%) rotate(${turn}deg) scale(${scale})`;

/** Each roll comes to rest a little differently, but the same way after a reload. */
function restingPlace(rollNumber: number, die: number): { turn: number; transform: string } {
  const scatter = (seed: number): number => Math.sin(rollNumber * seed + die * 2.4);
  const turn = scatter(2.1) * 17;
  return { turn, transform: pose(0, scatter(3.7) * 12, turn) };
}

function tumble(element: Element, rollNumber: number, die: number): void {
  const { turn, transform } = restingPlace(rollNumber, die);
  const { spin, duration } = THROWS[die];
  const path = [
    pose(-130, 110, spin, "1.35"),
    pose(16, -34, turn + 50, "0.94, 0.8"),
    pose(6, -6, turn - 14, "1.09"),
    transform,
  ];
  element.animate({ transform: path, offset: [0, 0.45, 0.7, 1], easing: "ease-out" }, duration);
}

/** The dice on the felt. A script throws them, so that their elements last from roll to roll. */
export const Dice: ComponentType<DiceProps> = memo(({ roll, rollNumber, tumbles }) => {
  const dice = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!tumbles || reducedMotion.matches) return;
    for (const [die, element] of [...(dice.current?.children ?? [])].entries()) {
      tumble(element, rollNumber, die);
    }
  }, [rollNumber, tumbles]);
  return (
    <div ref={dice} class="dice" role="img" aria-label={describeDice(roll)}>
      {roll.map((face, die) => (
        <span key={die} style={{ transform: restingPlace(rollNumber, die).transform }}>
          <Die face={face} />
        </span>
      ))}
    </div>
  );
});
