import type { VNode } from "preact";
import { splitGap } from "../../../daily/best-play.js";
import type { GameRecord } from "../../../record/record.js";
import type { Roll } from "../../../rules/box/dice.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { progressOf } from "../../device/progress.js";

interface Step {
  roll: Roll;
  /** None for a dead roll. */
  shut: Tiles;
}

function stepsOf({ actions }: GameRecord): Step[] {
  return actions.flatMap((action, index) => {
    const next = actions[index + 1];
    return "roll" in action
      ? [{ roll: action.roll, shut: next && "shut" in next ? next.shut : [] }]
      : [];
  });
}

function StepCell({ step }: { step: Step | undefined }): VNode {
  if (!step) return <td />;
  return (
    <td>
      <div class="daily-step">
        <span class="soft">{step.roll.join("+")}</span>
        <span class="spoken-only"> {say("daily.comparison.shutLabel")} </span>
        {step.shut.length === 0 && <i>{say("daily.comparison.noTiles")}</i>}
        {step.shut
          .toSorted((a, b) => a - b)
          .map((tile) => (
            <b key={tile}>{tile} </b>
          ))}
      </div>
    </td>
  );
}

/** A try beside best play, roll by roll. */
export function Comparison({ own, best }: { own: GameRecord; best: GameRecord }): VNode {
  const records = [own, best];
  const columns = records.map(stepsOf);
  const scores = records.map((record) => progressOf(record).game.totals[0]);
  const { errors, luck } = splitGap(own, scores[0] - scores[1]);
  const longest = columns[0].length > columns[1].length ? columns[0] : columns[1];
  return (
    <section class="card stack tight">
      <h2>{say("daily.comparison.title")}</h2>
      <table class="table daily-comparison">
        <thead>
          <tr>
            <th scope="col">{say("daily.comparison.rollColumn")}</th>
            <th scope="col">{shownName(own.players[0].name)}</th>
            <th scope="col">{say("daily.comparison.bestColumn")}</th>
          </tr>
        </thead>
        <tbody>
          {longest.map((_, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              {columns.map((steps, column) => (
                <StepCell key={column} step={steps[index]} />
              ))}
            </tr>
          ))}
          <tr class="current">
            <th scope="row">{say("daily.comparison.scoreRow")}</th>
            {scores.map((score, column) => (
              <td key={column}>{score}</td>
            ))}
          </tr>
        </tbody>
      </table>
      {scores[0] !== scores[1] || errors > 0 ? (
        <p>
          {say("daily.comparison.split", {
            errors,
            luck: Math.abs(luck),
            dice: luck < 0 ? "saved" : "cost",
          })}
        </p>
      ) : null}
      <p class="soft">{say("daily.comparison.help")}</p>
    </section>
  );
}
