import type { VNode } from "preact";
import { placeOf } from "../../../coach/choices.js";
import type { Branch } from "../../../coach/explore/position.js";
import type { Hint } from "../../../coach/hint.js";
import { ALL_ROLLS } from "../../../rules/box/dice.js";
import { totalBy } from "../../../rules/box/operations.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import type { Rules } from "../../../rules/settings.js";
import { branchTitle, describeNextRoll } from "../../../text/explorer.js";
import { percent, points } from "../../../text/figures.js";
import { choiceLabel, gapFigure } from "../../../text/hint.js";
import { say } from "../../../text/say.js";
import { Box } from "../../ui/box/Box.js";
import { boardOf } from "../../ui/box/board.js";
import { Choice } from "../../ui/controls/Choice.js";
import { Scroller } from "../../ui/controls/Scroller.js";

/** What a choice leaves, and a square for each roll that can follow. */
function BranchPreview({
  branch,
  rules,
  place,
}: {
  branch: Branch;
  rules: Rules;
  place: number;
}): VNode {
  const { next } = branch;
  return (
    <div class={`explorer-outlook explorer-series-${place}`}>
      <h3>
        <span class="explorer-key" /> {branchTitle(branch)}
      </h3>
      <Box shape="rack" {...boardOf(rules, branch.open)} />
      <p>{describeNextRoll(branch)}</p>
      {next && (
        <div class="explorer-rolls" aria-hidden="true">
          {ALL_ROLLS[next.dice].map((roll, index) => (
            <span key={index} class={next.fits[index] ? "fits" : undefined}>
              {rules.operations.length > 1 ? roll.join() : totalBy(rules.operations[0], roll)}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}

function Figures({ hint }: { hint: Hint }): VNode {
  return (
    <details>
      <summary>{say("explorer.why.figuresFold")}</summary>
      <Scroller label={say("explorer.why.tableLabel")}>
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{say("explorer.why.choiceColumn")}</th>
              <th scope="col">{say("explorer.why.scoreColumn")}</th>
              <th scope="col">{say("explorer.why.shutColumn")}</th>
              <th scope="col">{say("explorer.why.costColumn")}</th>
            </tr>
          </thead>
          <tbody>
            {hint.choices.map((choice) => (
              <tr key={choiceLabel(choice)} class={choice.cost === 0 ? "current" : undefined}>
                <th scope="row">
                  <bdi>{choiceLabel(choice)}</bdi>
                </th>
                <td>{points(choice.expectedScore)}</td>
                <td>{percent(choice.shutChance, 2)}</td>
                <td>
                  {choice.cost === 0 ? say("explorer.why.best") : gapFigure(choice.cost, hint.unit)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p class="soft explorer-note">
        {say(`explorer.why.note.${hint.goal === "score" ? "score" : "shut"}`)}
      </p>
    </details>
  );
}

/** A product can have a hundred moves. Only the best are offered, and the table has them all. */
const MOST_RIVALS = 20;

interface WhyBetterProps {
  hint: Hint;
  branches: readonly Branch[];
  rules: Rules;
  versus: Tiles | null;
  onVersus: (tiles: Tiles) => void;
}

/** The best choice beside another, with the figures of all of them folded below. */
export function WhyBetter({ hint, branches, rules, versus, onVersus }: WhyBetterProps): VNode {
  const worse = hint.choices.flatMap((choice) =>
    "tiles" in choice && choice.cost > 0 ? [choice] : [],
  );
  const rival = worse[Math.max(0, placeOf({ tiles: versus ?? [] }, worse))];
  return (
    <section class="card stack">
      <h2>
        {branches.length > 1 ? say("explorer.why.pairTitle") : say("explorer.why.singleTitle")}
      </h2>
      {worse.length > 1 && (
        <Choice
          legend={say("explorer.why.versusLegend")}
          options={worse
            .filter((move, place) => place < MOST_RIVALS || move === rival)
            .map((move) => ({ value: move, label: choiceLabel(move) }))}
          value={rival}
          onChange={({ tiles }) => onVersus(tiles)}
        />
      )}
      <div class="explorer-outlooks">
        {branches.map((branch, place) => (
          <BranchPreview key={place} branch={branch} rules={rules} place={place} />
        ))}
      </div>
      {branches.some(({ next }) => next) && <p class="soft">{say("explorer.why.squares")}</p>}
      <Figures hint={hint} />
    </section>
  );
}
