import type { VNode } from "preact";
import type { CardRow, StrategyCard } from "../../../coach/card/strategy-card.js";
import { doFacesMatter } from "../../../rules/box/moves.js";
import { onlyAdds } from "../../../rules/box/operations.js";
import { type TileSet, tilesOf } from "../../../rules/box/tiles.js";
import { describeRule } from "../../../text/rules.js";
import { say, sentences } from "../../../text/say.js";
import { describeCost, describeDiceRule, describeException } from "../../../text/strategy-card.js";
import { TurnFigures } from "./TurnFigures.js";
import "./card-sheet.css";

function TileGroup({ set, joint = "+" }: { set: TileSet; joint?: string }): VNode {
  return (
    <span class="explorer-group" dir="ltr">
      {tilesOf(set).join(joint)}
    </span>
  );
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

function Row({ row: { roll, order, exception, rest } }: { row: CardRow }): VNode {
  return (
    <tr>
      <th scope="row">{roll.join(" & ")}</th>
      <td>
        <div>
          {order.length > 0 && <Groups sets={order} />}
          {rest && <p>{say(order.length > 0 ? "card.orHighest" : "card.highest")}</p>}
          {exception && (
            <p class="explorer-exception">
              {describeException(exception, <TileGroup set={exception.move} />)}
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
      <h3>{say("card.diceTitle")}</h3>
      <p>
        {sentences(
          describeDiceRule(card),
          rules.oneDie !== "never" && describeRule("oneDieWhen", rules),
        )}
      </p>
      {dice && dice.exceptions.length > 0 && (
        <>
          <p class="explorer-exception">{say("card.diceExceptions")}</p>
          <Groups sets={dice.exceptions} joint=", " />
        </>
      )}
    </section>
  );
}

function Cost({ card }: { card: StrategyCard }): VNode {
  const players = [
    [say("card.ownRow"), card.own],
    [say("card.bestRow"), card.best],
  ] as const;
  return (
    <section class="stack tight">
      <h3>{say("card.costTitle")}</h3>
      <p>{describeCost(card)}</p>
      <table class="table">
        <TurnFigures rows={players} decimals={{ score: 4, chance: 3 }} />
      </table>
    </section>
  );
}

/** The page that is printed. */
export function CardSheet({ card, title }: { card: StrategyCard; title: string }): VNode {
  const { rules, goal, rows } = card;
  const isByFaces = doFacesMatter(rules);
  return (
    <article class="card stack explorer-sheet" aria-label={say("card.label")}>
      <header class="stack tight">
        <h2>{say("card.title")}</h2>
        <p>
          <b>{say(`card.heading.${goal}`, { rules: title })}</b>{" "}
          {sentences(
            ...(["tiles", "shut", "scoring"] as const).map((rule) => describeRule(rule, rules)),
            !onlyAdds(rules) && describeRule("operations", rules),
          )}
        </p>
      </header>
      <section class="stack tight">
        <h3>{say("card.movesTitle")}</h3>
        <p>{say("card.howToRead", { byFaces: isByFaces, oneTile: rules.shut === "one" })}</p>
        <table class="explorer-moves">
          <thead class="spoken-only">
            <tr>
              <th scope="col">{say("card.rollColumn")}</th>
              <th scope="col">{say("card.movesColumn")}</th>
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
