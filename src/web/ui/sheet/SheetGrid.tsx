import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  askedCell,
  type CellState,
  cellStates,
  countedEntries,
  matchOf,
  type SheetMatch,
} from "../../../record/sheet/match.js";
import {
  type Cell,
  type Entry,
  entriesByCell,
  entryScore,
  keyOf,
  type Sheet,
} from "../../../record/sheet/sheet.js";
import { sumOf } from "../../../rules/box/tiles.js";
import { shownName } from "../../../text/player.js";
import { say, sentences } from "../../../text/say.js";
import { scoreText, standingColumn } from "../../../text/score.js";
import { Scroller } from "../controls/Scroller.js";
import { aboutCell, aboutEntry, EntryDialog, type SheetProps } from "./EntryDialog.js";
import "../game/score-sheet.css";
import "./sheet.css";

/** What a cell's button shows and is called. A cell with no entry and no turn has none. */
function faceOf(
  sheet: Sheet,
  cell: Cell,
  entry?: Entry,
  state?: CellState,
): { label: string; mark: ComponentChildren } | null {
  if (state === "gap") return { label: say("sheet.cell.gap", aboutCell(sheet, cell)), mark: "?" };
  if (state === "free") return { label: say("sheet.cell.free", aboutCell(sheet, cell)), mark: "+" };
  if (!entry || (entry.given && !state)) return null;
  const about = aboutEntry(sheet, entry);
  if (!state) return { label: say("sheet.cell.correctUnused", about), mark: <s>{about.score}</s> };
  if (entry.given)
    return { label: say("sheet.cell.correctGiven", about), mark: `(${about.score})` };
  const mark = entryScore(sheet, entry) === 0 ? <b class="box-shut">{about.score}</b> : about.score;
  return { label: say("sheet.cell.correct", about), mark };
}

interface TableProps {
  sheet: Sheet;
  match: SheetMatch;
  states: Map<string, CellState>;
  onCell: (cell: Cell) => void;
}

function Table({ sheet, match, states, onCell }: TableProps): VNode {
  const { game, seating } = match;
  const [entries, asked, counted] = [
    entriesByCell(sheet),
    askedCell(match),
    countedEntries(sheet, states),
  ];
  const columns = [...sheet.columns.keys()];
  const latest = sheet.entries.reduce((most, { round }) => Math.max(most, round), game.round);
  const goesOn = columns.some((column) => states.has(keyOf({ column, round: latest + 1 })));
  const standing = standingColumn(game);

  function cellAt(cell: Cell): VNode {
    const key = keyOf(cell);
    const face = faceOf(sheet, cell, entries.get(key), states.get(key));
    return (
      <td key={key} class={asked && keyOf(asked) === key ? "current" : undefined}>
        {face ? (
          <button
            type="button"
            class={states.get(key)}
            aria-label={face.label}
            onClick={() => onCell(cell)}
          >
            {face.mark}
          </button>
        ) : (
          "–"
        )}
      </td>
    );
  }

  function totalOf(column: number): string {
    const own = counted.filter((entry) => entry.column === column);
    if (own.length === 0) return "–";
    return scoreText(sheet.rules, sumOf(own.map((entry) => entryScore(sheet, entry))));
  }

  const footer = (title: string, figure: (column: number) => string): VNode => (
    <tr>
      <th scope="row">{title}</th>
      {sheet.columns.map(({ hasLeft }, column) => (
        <td key={column}>{hasLeft ? "–" : figure(column)}</td>
      ))}
    </tr>
  );
  return (
    <table class="table">
      <thead>
        <tr>
          <th scope="col">{say("game.sheet.round")}</th>
          {sheet.columns.map(({ player, hasLeft }, column) => (
            <th key={column} scope="col">
              <bdi>{shownName(player.name)}</bdi>
              {hasLeft && <small> {say("sheet.hasLeft")}</small>}
              {game.out[seating.indexOf(column)] && <small> {say("game.playerIsOut")}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: latest + (goesOn ? 2 : 1) }, (_, round) => (
          <tr key={round}>
            <th scope="row">{round + 1}</th>
            {columns.map((column) => cellAt({ column, round }))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        {footer(say("game.sheet.total"), totalOf)}
        {standing && footer(standing.title, (column) => standing.cells[seating.indexOf(column)])}
      </tfoot>
    </table>
  );
}

/** Brings the cell that is asked for to the middle of its scroller, and leaves the page where it is. */
function centreAskedCell(scroller: HTMLElement): void {
  const cell = scroller.querySelector(".current")?.getBoundingClientRect();
  if (!cell) return;
  const frame = scroller.getBoundingClientRect();
  scroller.scrollBy(
    cell.x - frame.x + (cell.width - frame.width) / 2,
    cell.y - frame.y + (cell.height - frame.height) / 2,
  );
}

/** A real box's score sheet, on which any cell can be entered or corrected. */
export function SheetGrid({ sheet, onChange }: SheetProps): VNode {
  const [editing, setEditing] = useState<Cell | null>(null);
  const match = matchOf(sheet);
  const states = cellStates(sheet, match);
  const counted = countedEntries(sheet, states);
  const gaps = [...states.values()].filter((state) => state === "gap").length;
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => centreAskedCell(scroller.current as HTMLElement), [match.played.length]);
  const isOver = match.game.outcome !== null;
  return (
    <div class="card slate stack tight">
      <h2>{say("game.sheet.title")}</h2>
      <Scroller ref={scroller} look="score-sheet sheet-grid" label={say("game.sheet.title")}>
        <Table sheet={sheet} match={match} states={states} onCell={setEditing} />
      </Scroller>
      {sheet.isMadeUp && <p>{say("sheet.totalsOnly")}</p>}
      {gaps > 0 && <p>{say("sheet.gaps", { count: gaps })}</p>}
      <p class="soft">
        {sentences(
          say(isOver ? "sheet.helpWhenOver" : "sheet.help"),
          !isOver && sheet.rules.pass === "roll" && say("sheet.orderMatters"),
          counted.some(({ given }) => given) && say("sheet.given"),
          sheet.entries.some((entry) => !entry.given && !states.has(keyOf(entry))) &&
            say("sheet.unused"),
        )}
      </p>
      {editing && sheet.columns[editing.column] && (
        <EntryDialog
          sheet={sheet}
          onChange={onChange}
          cell={editing}
          onClose={() => setEditing(null)}
        />
      )}
    </div>
  );
}
