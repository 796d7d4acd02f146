import type { VNode } from "preact";
import type { DiceExample, Readings } from "../../../coach/explore/rule-figures.js";
import { oneIn, points } from "../../../text/figures.js";
import { describeAdvice, describeReason } from "../../../text/hint.js";
import { Box } from "../../parts/box/Box.js";
import { Scroller } from "../../parts/controls/Scroller.js";
import { inWorker } from "../../services/worker/client.js";
import { useAnswer } from "../../services/worker/use-answer.js";
import { type Exploration, pathTo, type ViewProps } from "./explorer-link.js";

const READINGS = [
  ["automatic", "A must"],
  ["never", "Not allowed"],
  ["optional", "A choice"],
] as const;

function ReadingsTable({ title, readings }: { title: string; readings: Readings }): VNode {
  return (
    <Scroller label={title}>
      <table class="table">
        <caption class="explorer-caption">{title}</caption>
        <thead>
          <tr>
            <th scope="col">One die is</th>
            <th scope="col">Average</th>
            <th scope="col">Box shut</th>
          </tr>
        </thead>
        <tbody>
          {READINGS.map(([oneDie, label]) => (
            <tr key={oneDie}>
              <th scope="row">{label}</th>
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
          Explore {position.open.join(", ")}
        </a>
      </div>
    </section>
  );
}

/** Why the figures printed on rule sheets are not those of the classic rules. */
export function RuleSheetsView({ state }: ViewProps): VNode {
  const story = useAnswer(() => inWorker("singleDieStory"), []);
  if (!story) return <p role="status">Working it out…</p>;
  const { automatic, never, optional } = story.nine;
  return (
    <>
      <section class="card stack">
        <h2>
          Is it {oneIn(automatic.shutChance)}, or {oneIn(optional.shutChance)}?
        </h2>
        <p>
          Both. They are the odds of two slightly different games, and the difference is the single
          die that comes in once 7, 8 and 9 are shut.
        </p>
        <div class="explorer-pair">
          {[
            { title: "If you must roll one die", note: "As rule sheets quote", ...automatic },
            { title: "If you may choose", note: "As the classic rules play here", ...optional },
          ].map(({ title, note, expectedScore, shutChance }) => (
            <div key={title} class="explorer-verdict">
              <h3>{title}</h3>
              <p class="soft">{note}</p>
              <p>
                Best play averages <b class="explorer-figure">{points(expectedScore)}</b> and shuts{" "}
                <b class="explorer-figure">{oneIn(shutChance)}</b>
              </p>
            </div>
          ))}
        </div>
        <p>
          One die is a help only when very little is left. Of the {story.lowBoards} boards that
          allow it, two dice are better on {story.betterWithTwo}. Being forced to roll one is so
          often a handicap that never rolling one averages less: {points(never.expectedScore)}. With
          the choice, you take it only where it helps.
        </p>
      </section>
      <div class="explorer-pair">
        <Example title="Where one die hurts most" example={story.harm} state={state} />
        <Example title="Where one die helps most" example={story.help} state={state} />
      </div>
      <section class="card stack">
        <h2>Every reading of the rule</h2>
        <div class="explorer-pair">
          <ReadingsTable title="Nine tiles" readings={story.nine} />
          <ReadingsTable title="Twelve tiles" readings={story.twelve} />
        </div>
        <p class="soft">
          All are worked out exactly on this device, for a turn played for the lowest score.
        </p>
      </section>
    </>
  );
}
