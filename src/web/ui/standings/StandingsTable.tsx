import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Standing, Standings } from "../../../ledger/standings.js";
import type { Unit } from "../../../solver/goal.js";
import { chips, percent, points } from "../../../text/figures.js";
import { gapFigure } from "../../../text/hint.js";
import { shownName } from "../../../text/player.js";
import { say, sentences } from "../../../text/say.js";
import { grouped } from "../../../text/words.js";
import { Button } from "../controls/Button.js";
import { Fold } from "../controls/Fold.js";
import { Scroller } from "../controls/Scroller.js";
import { ShareLines } from "./ShareLines.js";
import "./standings.css";

/** Says in plain words whether the first place means anything. */
function describeLead<Id>(
  { lead, players }: Standings<Id>,
  titleOf: (row: Standing<Id>) => string,
): string {
  if (!lead) return "";
  const [first, second] = players;
  const values = { leader: titleOf(first), runnerUp: titleOf(second) };
  if (lead.margin === 0) return say("standings.lead.level", values);
  return lead.withinChance
    ? say("standings.lead.chance", values)
    : say("standings.lead.skill", values);
}

const LUCK = ["expectedWins", "winRate", "streak"] as const;
const PLAY = ["average", "boxesShut", "error"] as const;
type Figure = "games" | "wins" | "extraWins" | (typeof LUCK | typeof PLAY)[number];
type Column = Figure | "rank";

const LOWEST_FIRST: readonly Column[] = ["rank", "average", "error"];
const NEED_RIVAL: readonly Figure[] = ["wins", "extraWins", "expectedWins", "streak"];
const FIRST_ROWS = 20;
const SHARED_ROWS = 10;

export function figureOf(row: Standing<unknown>, figure: Figure, unit: Unit | null = null): string {
  const value = row[figure];
  if (value === null || (NEED_RIVAL.includes(figure) && row.contests === 0)) return "–";
  if (figure === "extraWins") return chips(value, 1);
  if (figure === "winRate") return percent(value, 0);
  if (figure === "error" && unit) return gapFigure(value, unit);
  return figure === "expectedWins" || figure === "average" ? points(value, 1) : grouped(value);
}

interface TableProps<Id> {
  standings: Standings<Id>;
  /** Whose row is marked, and always on show. */
  own?: Id;
  titleOf: (row: Standing<Id>) => string;
  /** Few enough to fit a phone. */
  figures: readonly Figure[];
  label: string;
  showsAll: boolean;
}

/** Players by rank, or by any column. Those without a rank stay below the others. */
function Table<Id>({ standings, own, titleOf, figures, label, showsAll }: TableProps<Id>): VNode {
  const { players, errorUnit, toRank } = standings;
  const [order, setOrder] = useState({ column: "rank" as Column, rising: true });
  const rows = players
    .toSorted(({ [order.column]: a }, { [order.column]: b }) =>
      a === null || b === null
        ? Number(a === null) - Number(b === null)
        : order.rising
          ? a - b
          : b - a,
    )
    .sort((a, b) => Number(a.rank === null) - Number(b.rank === null))
    .filter(({ player }, index) => showsAll || index < FIRST_ROWS || player === own);
  const unranked = rows.filter(({ rank }) => rank === null);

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

  function line(row: Standing<Id>): VNode {
    return (
      <tr key={String(row.player)} class={row.player === own ? "current" : undefined}>
        <th scope="row">
          <div>
            <span class="soft">{row.rank && grouped(row.rank)}</span> <bdi>{titleOf(row)}</bdi>
          </div>
        </th>
        {figures.map((figure) => (
          <td key={figure}>{figureOf(row, figure, errorUnit)}</td>
        ))}
      </tr>
    );
  }

  return (
    <Scroller label={label}>
      <table class="table standings">
        <thead>
          <tr>{(["rank", ...figures] as const).map(heading)}</tr>
        </thead>
        <tbody>{rows.filter(({ rank }) => rank !== null).map(line)}</tbody>
        {unranked.length > 0 && (
          <tbody>
            <tr class="unranked">
              <th scope="rowgroup" colSpan={figures.length + 1}>
                {say("standings.unranked", toRank)}
              </th>
            </tr>
            {unranked.map(line)}
          </tbody>
        )}
      </table>
    </Scroller>
  );
}

type StandingsTableProps<Id> = Pick<TableProps<Id>, "standings" | "own"> & {
  titleOf?: TableProps<Id>["titleOf"];
  /** Heads the text that is shared. */
  about: readonly (string | undefined)[];
};

/** The figure that the rank goes by comes last, and the rest are folded away. */
export function StandingsTable<Id>(props: StandingsTableProps<Id>): VNode {
  const { standings, own, about, titleOf = ({ name }) => shownName(name) } = props;
  const { players, errorUnit, errorsExact, hasOtherBoxes, toRank } = standings;
  const [showsAll, setShowsAll] = useState(false);
  if (players.length === 0) return <p>{say("standings.none")}</p>;

  const hasRivals = toRank.kind === "contests";
  const table = (label: string, figures: readonly Figure[]): VNode => (
    <Table {...{ standings, own, titleOf, showsAll, label, figures }} />
  );
  const play = PLAY.filter((figure) => figure !== "error" || errorUnit);
  const lines = players.slice(0, SHARED_ROWS).flatMap((row) => {
    if (row.rank === null) return [];
    const [name, extra] = [titleOf(row), figureOf(row, "extraWins")];
    const text = hasRivals
      ? say("standings.shareLine", { name, extra, wins: row.wins, games: row.contests })
      : `${name} · ${say("standings.column.average")} ${figureOf(row, "average")}`;
    // After "2." a chat would number the lines itself, and lose a shared rank.
    return `${grouped(row.rank)} · ${text}`;
  });

  return (
    <>
      {table(
        say("standings.tableLabel"),
        hasRivals ? ["games", "wins", "extraWins"] : ["games", "average"],
      )}
      {!showsAll && players.length > FIRST_ROWS && (
        <Button onClick={() => setShowsAll(true)}>{say("standings.allButton")}</Button>
      )}
      {hasRivals && <p class="soft">{say("standings.note.rank")}</p>}
      <Fold title={say("standings.moreFold")}>
        <div class="stack tight standings-more">
          {standings.lead && <p>{describeLead(standings, titleOf)}</p>}
          {hasRivals && table(say("standings.column.wins"), LUCK)}
          {hasRivals && <p class="soft">{say("standings.note.fairShare")}</p>}
          {table(say("standings.column.average"), play)}
          <p class="soft">
            {sentences(
              say("standings.note.average"),
              errorUnit && say("standings.note.error", { unit: errorUnit }),
              errorUnit && !errorsExact && say("standings.note.estimate"),
              hasOtherBoxes && say("standings.note.otherBoxes"),
            )}
          </p>
        </div>
      </Fold>
      <div class="row">
        <ShareLines about={[say("standings.title"), ...about]} lines={lines} />
      </div>
    </>
  );
}
