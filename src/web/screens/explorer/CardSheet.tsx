import type { VNode } from "preact";
import type { CardRow, StrategyCard } from "../../../coach/card/strategy-card.js";
import { type TileSet, tilesOf } from "../../../rules/box/tiles.js";
import { percent, points } from "../../../text/figures.js";
import { goalTitle } from "../../../text/hint.js";
import { describeRule } from "../../../text/rules.js";
import { describeCondition, describeCost, describeDiceRule } from "../../../text/strategy-card.js";
import "./card-sheet.css";

function TileGroup({ set, joint = "+" }: { set: TileSet; joint?: string }): VNode {
  return <span class="explorer-group">{tilesOf(set).join(joint)}</span>;
}

function Groups({ sets, joint }: { sets: readonly TileSet[]; joint?: string }): VNode {
  return (
    <ol class="explorer-groups">
      {sets.map((set) => (
        <li key={set}>
          <TileGroup set={set} joint={joint} />
        </li>
      ))}
    </ol>
  );
}

function Row({ row: { roll, order, exception } }: { row: CardRow }): VNode {
  return (
    <tr>
      <th scope="row">{roll.join(" & ")}</th>
      <td>
        <div>
          <Groups sets={order} />
          {exception && (
            <p class="explorer-exception">
              {describeCondition(exception)}, try <TileGroup set={exception.move} /> first.
            </p>
          )}
        </div>
      </td>
    </tr>
  );
}

function DiceAdvice({ card }: { card: StrategyCard }): VNode {
  const { rules, dice } = card;
  return (
    <section class="stack tight">
      <h3>One die or two</h3>
      <p>
        {describeDiceRule(card)} {rules.oneDie !== "never" && describeRule("oneDieWhen", rules)}
      </p>
      {dice && dice.exceptions.length > 0 && (
        <>
          <p class="explorer-exception">Do the opposite with exactly these tiles open:</p>
          <Groups sets={dice.exceptions} joint=", " />
        </>
      )}
    </section>
  );
}

function Cost({ card }: { card: StrategyCard }): VNode {
  const players = [
    ["This card", card.own],
    ["Best play", card.best],
  ] as const;
  return (
    <section class="stack tight">
      <h3>What it costs</h3>
      <p>{describeCost(card)}</p>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Per turn</th>
            <th scope="col">Average</th>
            <th scope="col">Box shut</th>
          </tr>
        </thead>
        <tbody>
          {players.map(([name, { expectedScore, shutChance }]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{points(expectedScore, 4)}</td>
              <td>{percent(shutChance, 3)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** The page that is printed. */
export function CardSheet({ card, title }: { card: StrategyCard; title: string }): VNode {
  const { rules, goal, rows } = card;
  const isByFaces = rows[0].roll.length === 2;
  return (
    <article class="card stack explorer-sheet" aria-label="Strategy card">
      <header class="stack tight">
        <h2>Shut the Box strategy card</h2>
        <p>
          <b>
            {title} · Goal: {goalTitle(goal).toLowerCase()}.
          </b>{" "}
          {(["tiles", "shut", "scoring"] as const)
            .map((rule) => describeRule(rule, rules))
            .join(" ")}
        </p>
      </header>
      <section class="stack tight">
        <h3>What to shut</h3>
        <p>
          Find your {isByFaces ? "two dice" : "total"}, read from the left, and shut the first{" "}
          {rules.shut === "one" ? "tile that is open" : "group whose tiles are all open"}. If the
          row has a note, check that first. A roll that is not listed leaves no choice.
        </p>
        <table class="explorer-moves">
          <thead class="spoken-only">
            <tr>
              <th scope="col">Roll</th>
              <th scope="col">Moves, in order</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Row key={row.roll.join()} row={row} />
            ))}
          </tbody>
        </table>
      </section>
      <div class="explorer-pair">
        <DiceAdvice card={card} />
        <Cost card={card} />
      </div>
    </article>
  );
}
