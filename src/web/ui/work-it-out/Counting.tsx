import type { VNode } from "preact";
import { answerTo, type Fact } from "../../../rules/levels.js";
import { PIPS } from "../box/pips.js";

/** The numbers that a child says on the way to a fact's answer, which is the last of them. */
export function countsTo(fact: Fact): number[] {
  const [first, second] = fact.dice;
  const steps = Array.from({ length: second ?? first }, (_, step) => step + 1);
  if (second === undefined) return steps;
  if (fact.operation === "multiply") return steps.map((step) => first * step);
  return steps.map((step) => first + Math.sign(answerTo(fact) - first) * step);
}

/** The width of one step. A die's face is 100. */
const STEP = 120;

function face(pips: number): VNode {
  return (
    <>
      <rect width="100" height="100" rx="18" />
      <path class="pips" d={PIPS[pips - 1]} />
    </>
  );
}

const DOT = <circle cx="50" cy="50" r="24" />;

/** A picture and the number under it. */
type Step = [picture: VNode, label: number | string];

/** A number line that hops back from the larger die. */
function hopsBack({ dice: [first, second = 0] }: Fact, isTold: boolean): Step[] {
  return Array.from({ length: first + 1 }, (_, mark) => [
    <>
      <path d={`M-10 84h${STEP}M50 72v24`} />
      {mark > first - second && <path class="hop" d="M46 66Q-10-20-64 64l-2-26m2 26l24-10" />}
      {mark === first && <circle cx="50" cy="84" r="15" />}
    </>,
    isTold || mark !== first - second ? mark : "?",
  ]);
}

function stepsOf(fact: Fact, isTold: boolean): Step[] {
  const [first, second] = fact.dice;
  if (second && fact.operation === "subtract") return hopsBack(fact, isTold);
  const isProduct = second && fact.operation === "multiply";
  const steps = countsTo(fact).map((count, step, { length }): Step => {
    const untold = step === length - 1 ? "?" : isProduct && step === 0 ? count : "";
    return [isProduct ? face(first) : DOT, isTold ? count : untold];
  });
  return second && !isProduct ? [[face(first), first], ...steps] : steps;
}

/** Something to count, in place of the dice. The line of text says the same to a screen reader. */
export function Counting({ fact, isTold }: { fact: Fact; isTold: boolean }): VNode {
  const steps = stepsOf(fact, isTold);
  return (
    <svg class="counting" viewBox={`-24 -16 ${steps.length * STEP + 28} 186`} aria-hidden="true">
      {steps.map(([picture, label], place) => (
        <g key={place} transform={`translate(${place * STEP})`}>
          {picture}
          <text x="50" y="156">
            {label}
          </text>
        </g>
      ))}
    </svg>
  );
}
