import type { VNode } from "preact";
import { PIPS } from "./pips.js";

interface CubeProps {
  /** The face that is on top when the cube is not turned. */
  face: number;
  turned: DOMMatrix;
}

/** Turns the top face onto itself, the front and the side. */
const AXES = [
  [0, 0],
  [-90, 0],
  [0, 90],
];
/** A smaller cube, drawn with a thick round stroke, is a cube with rounded edges. */
const CORE = 39;
const FACE = <rect x="9" y="9" width="82" height="82" rx="14" />;

/** Long fractions are slow to write into an attribute, and for the browser to read back. */
const short = (value: number): number => Math.round(value * 1000) / 1000;

/** A die as a solid, lit from the upper left. Of each two opposite faces, one is in view. */
export function Cube({ face, turned }: CubeProps): VNode {
  const sides = AXES.map(([aboutX, aboutY], index) => {
    const { a, b, c, d, m31, m32, m33 } = turned.rotate(aboutX, aboutY);
    const towards = m33 < 0 ? -1 : 1;
    const [x, y, z] = [m31, m32, m33].map((part) => part * towards);
    const pips = index ? ((Math.min(face, 7 - face) + index - 1) % 3) + 1 : face;
    const corner = (u: number, v: number): number[] =>
      [x + a * u + c * v, y + b * u + d * v].map((part) => short(part * CORE));
    return {
      isTop: index === 0,
      pips: towards > 0 ? pips : 7 - pips,
      light: 73 + 24 * (z * 0.7 - y * 0.6 - x * 0.4),
      // Pips on the sides are fainter, so that the top is what is read.
      ink: short(0.36 + z * z * 0.8),
      outline: `M${[corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]}z`,
      plane: `matrix(${[a, b, c, d, x * 50, y * 50].map(short)}) translate(-50 -50)`,
    };
  }).sort((one, other) => one.light - other.light);
  const ivory = (light: number): string => `hsl(42 ${short(light - 40)}% ${short(light)}%)`;
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      {sides.map(({ outline, light }, side) => (
        <path key={side} d={outline} stroke={ivory(light - 8)} stroke-width={100 - 2 * CORE} />
      ))}
      {sides.map(({ plane, light, pips, ink, isTop }, side) => (
        <g
          key={side}
          class={isTop ? undefined : "flank"}
          transform={plane}
          fill={ivory(light)}
          stroke={ivory(light)}
        >
          {FACE}
          <path d={PIPS[pips - 1]} class={pips === 1 ? "ace" : undefined} opacity={ink} />
        </g>
      ))}
    </svg>
  );
}
