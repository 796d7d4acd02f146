import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Unit } from "../../../solver/goal.js";
import { chips, percent, points, valueFigure } from "../../../text/figures.js";
import { shownName } from "../../../text/player.js";
import { prospectTitle } from "../../../text/review.js";
import { say } from "../../../text/say.js";
import { commaList } from "../../../text/words.js";
import { isCrowded, type ReviewedGame, seatClass } from "./reviewed-game.js";
import "./graph.css";

type Prospects = ReviewedGame["prospects"];

/** The values at the foot and at the top of the graph. */
function rangeOf(prospects: Prospects, unit: Unit): [number, number] {
  if (unit === "chance") return [0, 1];
  const values = prospects.flat();
  const low = Math.floor(values.reduce((a, b) => Math.min(a, b)));
  const high = Math.ceil(values.reduce((a, b) => Math.max(a, b)));
  // An even span puts a whole number on the middle line.
  return [high - 2 * Math.max(Math.ceil((high - low) / 2), 1), high];
}

/** A mark on the scale, which is a whole number or a whole percentage. */
function scaleFigure(value: number, unit: Unit): string {
  if (unit === "chance") return percent(value, 0);
  return unit === "points" ? points(-value, 0) : chips(value, 0);
}

/** Every position's place in a square of side 100, as a function and as each seat's line. */
function plot(prospects: Prospects, unit: Unit) {
  const [low, high] = rangeOf(prospects, unit);
  const x = (position: number): number => (100 * position) / (prospects.length - 1);
  const point = (position: number, seat: number): string =>
    `${x(position).toFixed(2)},${((100 * (high - prospects[position][seat])) / (high - low)).toFixed(2)}`;
  const lines = prospects[0].map((_, seat) => prospects.map((_, at) => point(at, seat)).join(" "));
  return { low, high, x, point, lines };
}

/** Each player's prospects through the game, better upwards. A slider over it picks the step. */
export function ProspectGraph({ reviewed }: { reviewed: ReviewedGame }): VNode {
  const { review, prospects, names, positions, shown, show } = reviewed;
  const { unit } = review;
  const { low, high, x, point, lines } = useMemo(() => plot(prospects, unit), [prospects, unit]);
  const seats = isCrowded(reviewed) ? [positions[shown].seat] : names.map((_, seat) => seat);
  const errors = review.steps.filter(({ cost, seat }) => cost > 0 && seats.includes(seat));
  const figure = (seat: number): string => valueFigure(prospects[shown + 1][seat], unit);
  const steps = prospects.length - 1;
  const spoken = seats.map((seat) =>
    say("review.graph.playerFigure", { name: shownName(names[seat]), figure: figure(seat) }),
  );
  return (
    <div class="card stack tight">
      <h2>{prospectTitle(review)}</h2>
      <div class="prospects">
        <div class="prospects-scale soft" aria-hidden="true">
          {[high, (high + low) / 2, low].map((value) => (
            <span key={value}>{scaleFigure(value, unit)}</span>
          ))}
        </div>
        <div class="prospects-plot">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <rect class="shown" x={x(shown)} width={x(1)} height="100" />
            <path class="guide" d="M0,0H100M0,50H100M0,100H100" />
            {isCrowded(reviewed) && <path class="crowd" d={`M${lines.join("M")}`} />}
            {seats.map((seat) => (
              <polyline key={seat} class={seatClass(reviewed, seat)} points={lines[seat]} />
            ))}
            <path
              class="errors"
              d={errors.map(({ action, seat }) => `M${point(action + 1, seat)}h0`).join("")}
            />
            <path class="cursor" d={`M${x(shown + 1)},0V100`} />
          </svg>
          <input
            type="range"
            aria-label={say("review.graph.sliderLabel")}
            aria-valuetext={say("review.graph.sliderValue", {
              step: shown + 1,
              steps,
              figures: commaList(spoken),
            })}
            min={0}
            max={steps}
            value={shown + 1}
            onInput={({ currentTarget }) => {
              // The line starts before the first step, where there is nothing to show.
              currentTarget.valueAsNumber = Math.max(currentTarget.valueAsNumber, 1);
              show(currentTarget.valueAsNumber - 1);
            }}
          />
        </div>
      </div>
      <ul class="prospects-key">
        {seats.map((seat) => (
          <li key={seat}>
            <svg viewBox="0 0 28 8" aria-hidden="true">
              <polyline class={seatClass(reviewed, seat)} points="2,4 26,4" />
            </svg>
            <bdi>{shownName(names[seat])}</bdi> <b>{figure(seat)}</b>
          </li>
        ))}
        {errors.length > 0 && (
          <li class="soft">
            <svg viewBox="0 0 28 8" aria-hidden="true">
              <path class="errors" d="M22,4h0" />
            </svg>
            {say(reviewed.isKind ? "review.kind.tips" : "review.graph.errorKey")}
          </li>
        )}
      </ul>
    </div>
  );
}
