import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isHelp } from "../../../coach/choices.js";
import type { Hint } from "../../../coach/hint.js";
import { withHint } from "../../../record/record.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import type { Game } from "../../../rules/state.js";
import { GOALS } from "../../../solver/goal.js";
import { percent, points, valueFigure } from "../../../text/figures.js";
import {
  choiceLabel,
  describeAdvice,
  describeReason,
  estimateMark,
  estimateNote,
  goalTitle,
  valueTitle,
} from "../../../text/hint.js";
import { say } from "../../../text/say.js";
import { changeGame } from "../../device/local-game/saved-game.js";
import { prefer, preferences } from "../../device/storage/preferences.js";
import { inWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Button } from "../../ui/controls/Button.js";
import { Choice } from "../../ui/controls/Choice.js";
import { Dialog } from "../../ui/controls/Dialog.js";
import { Scroller } from "../../ui/controls/Scroller.js";
import "./hints.css";

function Ranking({ hint }: { hint: Hint }): VNode {
  const forWin = hint.goal === "win";
  return (
    <Scroller label={say("hint.table.ranking")}>
      <table class="table hint-figures">
        <thead>
          <tr>
            <th scope="col">{say("hint.table.choice")}</th>
            {forWin && <th scope="col">{valueTitle(hint)}</th>}
            <th scope="col">{valueTitle({ goal: "score", unit: "points" })}</th>
            <th scope="col">{valueTitle({ goal: "shut", unit: "chance" })}</th>
          </tr>
        </thead>
        <tbody>
          {hint.choices.map((choice) => (
            <tr key={choiceLabel(choice)} class={choice.cost === 0 ? "current" : undefined}>
              <th scope="row">
                <bdi>{choiceLabel(choice)}</bdi>{" "}
                {choice.cost === 0 && <small>{say("hint.table.bestMark")}</small>}
              </th>
              {forWin && <td>{valueFigure(choice.value, hint.unit)}</td>}
              <td>{points(choice.expectedScore)}</td>
              <td>{percent(choice.shutChance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

interface HintPanelProps {
  game: Game;
  /** Told which tiles to mark on the box. */
  onMark: (tiles: Tiles) => void;
}

/** The best choice and its reason in words, with the ranking and the goal a tap away. */
export function HintPanel({ game, onMark }: HintPanelProps): VNode {
  const { goal } = preferences.value;
  const [detailed, setDetailed] = useState(false);
  const hint = useAnswer(() => inWorker("hintFor", game, goal), [game, goal]);
  useLayoutEffect(() => {
    if (!hint) return;
    const [best] = hint.choices;
    onMark("tiles" in best ? best.tiles : []);
    if (isHelp(hint)) changeGame(({ record }) => ({ record: withHint(record) }));
  }, [hint]);

  const advice = hint ? <b>{describeAdvice(hint)}</b> : say("hint.thinking");
  const reason = hint && describeReason(hint);
  const goals = GOALS.filter((each) => each !== "win" || game.totals.length > 1);
  return (
    <div class="hint-panel">
      <p role="status">
        {advice} <span class="reason">{reason}</span> {hint && estimateMark(hint)}{" "}
        <span class="reason">{hint && say(`hint.goalNote.${hint.goal}`)}</span>
      </p>
      <Button onClick={() => setDetailed(true)}>{say("hint.figuresButton")}</Button>
      {detailed && (
        <Dialog title={say("hint.table.title")} onClose={() => setDetailed(false)}>
          <Choice
            legend={say("hint.goalLegend")}
            value={goals.includes(goal) ? goal : "score"}
            onChange={(to) =>
              prefer({ goal: to === "score" && goals.length < GOALS.length ? "win" : to })
            }
            options={goals.map((value) => ({ value, label: goalTitle(value) }))}
          />
          <p>
            {advice} {reason}
          </p>
          {hint && <Ranking hint={hint} />}
          {hint?.exact === false && <p class="soft">{estimateNote()}</p>}
        </Dialog>
      )}
    </div>
  );
}
