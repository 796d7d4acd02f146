import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { oneIn, points } from "../../../text/figures.js";
import { say } from "../../../text/say.js";
import { inWorker } from "../../device/worker/client.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { rich } from "../../ui/controls/rich.js";

/** Why the figures printed on rule sheets are not those of the classic rules. */
export function QuotedOdds({ isSought }: { isSought: boolean }): VNode | null {
  const story = useAnswer(() => inWorker("singleDieStory"), []);
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isSought) section.current?.scrollIntoView();
  }, [story, isSought]);
  if (!story) return null;
  const { must, may, never } = story;
  return (
    <section ref={section} class="card stack">
      <h2>
        {say("help.odds.question", {
          quoted: oneIn(must.shutChance),
          classic: oneIn(may.shutChance),
        })}
      </h2>
      <p>{say("help.odds.answer")}</p>
      <dl class="terms">
        {(["must", "may"] as const).map((reading) => (
          <div key={reading}>
            <dt>{say(`help.odds.${reading}Title`)}</dt>
            <dd>
              <p class="soft">{say(`help.odds.${reading}Note`)}</p>
              {rich("help.odds.bestPlay", {
                b: (content) => <b>{content}</b>,
                score: points(story[reading].expectedScore),
                odds: oneIn(story[reading].shutChance),
              })}
            </dd>
          </div>
        ))}
      </dl>
      <p>
        {say("help.odds.why", {
          boards: story.lowBoards,
          better: story.betterWithTwo,
          score: points(never.expectedScore),
        })}
      </p>
    </section>
  );
}
