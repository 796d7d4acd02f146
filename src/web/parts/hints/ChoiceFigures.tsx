import type { VNode } from "preact";
import type { Hint } from "../../../coach/hint.js";
import { valueFigure } from "../../../text/figures.js";
import { choiceLabel, gapFigure, valueTitle } from "../../../text/hint.js";

/** Every choice with its value and its cost, a tap away. `chosen` is the place of the one made. */
export function ChoiceFigures({ hint, chosen }: { hint: Hint; chosen: number }): VNode {
  return (
    <details>
      <summary>Every choice, in figures</summary>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Choice</th>
            <th scope="col">
              {valueTitle(hint)}
              {!hint.exact && " (estimate)"}
            </th>
            <th scope="col">Cost</th>
          </tr>
        </thead>
        <tbody>
          {hint.choices.map((choice, place) => (
            <tr key={place} class={place === chosen ? "current" : undefined}>
              <th scope="row">
                {choiceLabel(choice)} {place === chosen && <small>(chosen)</small>}
              </th>
              <td>{valueFigure(choice.value, hint.unit)}</td>
              <td>{choice.cost === 0 ? "best" : gapFigure(choice.cost, hint.unit)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
