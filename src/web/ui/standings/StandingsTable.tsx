import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Standing, Standings } from "../../../ledger/standings.js";
import type { Unit } from "../../../solver/goal.js";
import { percent, points } from "../../../text/figures.js";
import { gapFigure } from "../../../text/hint.js";
import { shownName } from "../../../text/player.js";
import { say, sentences } from "../../../text/say.js";
import { grouped } from "../../../text/words.js";
import { Button } from "../controls/Button.js";
import { Scroller } from "../controls/Scroller.js";
import "./standings.css";

/** Says in plain words whether the first place means anything. */
export function describeLead<Id>(
  { lead, players }: Standings<Id>,
  titleOf: (row: Standing<Id>) => string = ({ name }) => shownName(name),
): string {
  if (!lead) return "";
  const [first, second] = players;
  const values = { leader: titleOf(first), runnerUp: titleOf(second) };
  if (lead.margin === 0) return say("standings.lead.level", values);
  return lead.withinChance
    ? say("standings.lead.chance", values)
    : say("standings.lead.skill", values);
}

const FIGURES = [
  "games",
  "wins",
  "expectedWins",
  "winRate",
  "average",
  "boxesShut",
  "streak",
  "error",
] as const;
type Figure = (typeof FIGURES)[number];
type Column = Figure | "rank";

const LOWEST_FIRST: readonly Column[] = ["rank", "average", "error"];
const FIRST_ROWS = 20;

interface StandingsTableProps<Id> {
  standings: Standings<Id>;
  /** Whose row is marked, and always on show. */
  own?: Id;
  titleOf?: (row: Standing<Id>) => string;
}

function cell(row: Standing<unknown>, figure: Figure, unit: Unit | null): string {
  const value = row[figure];
  const needsRival = figure === "wins" || figure === "expectedWins" || figure === "streak";
  if (value === null || (needsRival && row.contests === 0)) return "–";
  if (figure === "winRate") return percent(value, 0);
  if (figure === "error" && unit) return gapFigure(value, unit);
  return figure === "expectedWins" || figure === "average" ? points(value, 1) : grouped(value);
}

/** Players by rank, or by any column. Wins stand beside those that luck alone would bring. */
export function StandingsTable<Id>(props: StandingsTableProps<Id>): VNode {
  const { standings, own, titleOf = ({ name }) => shownName(name) } = props;
  const { players, errorUnit, errorsExact, hasOtherBoxes } = standings;
  const [order, setOrder] = useState({ column: "rank" as Column, rising: true });
  const [showsAll, setShowsAll] = useState(false);
  if (players.length === 0) return <p>{say("standings.none")}</p>;

  const figures = FIGURES.filter((figure) => figure !== "error" || errorUnit);
  const rows = players
    .toSorted(({ [order.column]: a }, { [order.column]: b }) =>
      a === null || b === null
        ? Number(a === null) - Number(b === null)
        : order.rising
          ? a - b
          : b - a,
    )
    .filter(({ player }, index) => showsAll || index < FIRST_ROWS || player === own);

  function heading(column: Column): VNode {
    const isSorted = column === order.column;
    const rising = isSorted ? !order.rising : LOWEST_FIRST.includes(column);
    return (
      <th
        key={column}
        scope="col"
        aria-sort={isSorted ? (order.rising ? "ascending" : "descending") : undefined}
      >
        <button type="button" onClick={() => setOrder({ column, rising })}>
          {say(`standings.column.${column}`)}
        </button>
      </th>
    );
  }

  return (
    <>
      {standings.lead && <p>{describeLead(standings, titleOf)}</p>}
      <Scroller label={say("standings.tableLabel")}>
        <table class="table standings">
          <thead>
            <tr>{(["rank", ...figures] as const).map(heading)}</tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={String(row.player)} class={row.player === own ? "current" : undefined}>
                <th scope="row">
                  <div>
                    <span class="soft">{grouped(row.rank)}</span> <bdi>{titleOf(row)}</bdi>
                  </div>
                </th>
                {figures.map((figure) => (
                  <td key={figure} class={figure === "wins" ? "wins" : undefined}>
                    {cell(row, figure, errorUnit)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {rows.length < players.length && (
        <Button onClick={() => setShowsAll(true)}>{say("standings.allButton")}</Button>
      )}
      <p class="soft">
        {sentences(
          say("standings.note.expected"),
          say("standings.note.average"),
          errorUnit && say("standings.note.error", { unit: errorUnit }),
          errorUnit && !errorsExact && say("standings.note.estimate"),
          hasOtherBoxes && say("standings.note.otherBoxes"),
        )}
      </p>
    </>
  );
}
