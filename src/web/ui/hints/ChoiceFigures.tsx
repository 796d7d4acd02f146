import type { VNode } from "preact";
import type { Hint } from "../../../coach/hint.js";
import { valueFigure } from "../../../text/figures.js";
import { choiceLabel, gapFigure, valueTitle } from "../../../text/hint.js";
import { say } from "../../../text/say.js";

/** Every choice with its value and its cost, a tap away. `chosen` is the place of the one made. */
export function ChoiceFigures({ hint, chosen }: { hint: Hint; chosen: number }): VNode {
  return (
    <details>
      <summary>{say("hint.table.fold")}</summary>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{say("hint.table.choice")}</th>
            <th scope="col">{valueTitle(hint, hint.exact)}</th>
            <th scope="col">{say("hint.table.cost")}</th>
          </tr>
        </thead>
        <tbody>
          {hint.choices.map((choice, place) => (
            <tr key={place} class={place === chosen ? "current" : undefined}>
              <th scope="row">
                <bdi>{choiceLabel(choice)}</bdi>{" "}
                {place === chosen && <small>{say("hint.table.chosenMark")}</small>}
              </th>
              <td>{valueFigure(choice.value, hint.unit)}</td>
              <td>
                {choice.cost === 0 ? say("hint.table.noCost") : gapFigure(choice.cost, hint.unit)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
