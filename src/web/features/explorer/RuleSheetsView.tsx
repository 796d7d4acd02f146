import type { ComponentChildren, VNode } from "preact";
import type { DiceExample, Readings } from "../../../coach/explore/rule-figures.js";
import { oneIn, points } from "../../../text/figures.js";
import { describeAdvice, describeReason } from "../../../text/hint.js";
import { say } from "../../../text/say.js";
import { commaList } from "../../../text/words.js";
import { inWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Box } from "../../ui/box/Box.js";
import { rich } from "../../ui/controls/rich.js";
import { Scroller } from "../../ui/controls/Scroller.js";
import { type Exploration, pathTo, type ViewProps } from "./explorer-link.js";

const READINGS = ["automatic", "never", "optional"] as const;

const FIGURE = { b: (content: ComponentChildren) => <b class="explorer-figure">{content}</b> };

function ReadingsTable({ title, readings }: { title: string; readings: Readings }): VNode {
  return (
    <Scroller label={title}>
      <table class="table">
        <caption class="explorer-caption">{title}</caption>
        <thead>
          <tr>
            <th scope="col">{say("explorer.odds.oneDieColumn")}</th>
            <th scope="col">{say("explorer.odds.averageColumn")}</th>
            <th scope="col">{say("explorer.odds.boxShutColumn")}</th>
          </tr>
        </thead>
        <tbody>
          {READINGS.map((oneDie) => (
            <tr key={oneDie}>
              <th scope="row">{say(`explorer.odds.oneDieIs.${oneDie}`)}</th>
              <td>{points(readings[oneDie].expectedScore)}</td>
              <td>{oneIn(readings[oneDie].shutChance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

interface ExampleProps {
  title: string;
  example: DiceExample;
  state: Exploration;
}

function Example({ title, example: { position, hint }, state }: ExampleProps): VNode {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <Box size={position.rules.tiles} shape="rack" open={position.open} />
      <p>
        <strong>{describeAdvice(hint)}</strong> {describeReason(hint)}
      </p>
      <div class="row">
        <a class="button" href={`#/${pathTo({ ...state, ...position, view: "moves" })}`}>
          {say("explorer.odds.exploreButton", { tiles: commaList(position.open) })}
        </a>
      </div>
    </section>
  );
}

/** Why the figures printed on rule sheets are not those of the classic rules. */
export function RuleSheetsView({ state }: ViewProps): VNode {
  const story = useAnswer(() => inWorker("singleDieStory"), []);
  if (!story) return <p role="status">{say("explorer.working")}</p>;
  const { automatic, never, optional } = story.nine;
  return (
    <>
      <section class="card stack">
        <h2>
          {say("explorer.odds.question", {
            quoted: oneIn(automatic.shutChance),
            classic: oneIn(optional.shutChance),
          })}
        </h2>
        <p>{say("explorer.odds.answer")}</p>
        <div class="explorer-pair">
          {[
            {
              title: say("explorer.odds.mustTitle"),
              note: say("explorer.odds.mustNote"),
              ...automatic,
            },
            {
              title: say("explorer.odds.mayTitle"),
              note: say("explorer.odds.mayNote"),
              ...optional,
            },
          ].map(({ title, note, expectedScore, shutChance }) => (
            <div key={title} class="explorer-verdict">
              <h3>{title}</h3>
              <p class="soft">{note}</p>
              <p>
                {rich("explorer.odds.bestPlay", {
                  ...FIGURE,
                  score: points(expectedScore),
                  odds: oneIn(shutChance),
                })}
              </p>
            </div>
          ))}
        </div>
        <p>
          {say("explorer.odds.why", {
            boards: story.lowBoards,
            better: story.betterWithTwo,
            score: points(never.expectedScore),
          })}
        </p>
      </section>
      <div class="explorer-pair">
        <Example title={say("explorer.odds.hurtsTitle")} example={story.harm} state={state} />
        <Example title={say("explorer.odds.helpsTitle")} example={story.help} state={state} />
      </div>
      <section class="card stack">
        <h2>{say("explorer.odds.readingsTitle")}</h2>
        <div class="explorer-pair">
          <ReadingsTable title={say("explorer.odds.nineTiles")} readings={story.nine} />
          <ReadingsTable title={say("explorer.odds.twelveTiles")} readings={story.twelve} />
        </div>
        <p class="soft">{say("explorer.odds.note")}</p>
      </section>
    </>
  );
}
