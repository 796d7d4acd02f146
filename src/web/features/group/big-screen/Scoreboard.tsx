import type { ComponentChildren, VNode } from "preact";
import { shownName } from "../../../../text/player.js";
import { grouped } from "../../../../text/words.js";
import { FittedName } from "../FittedName.js";
import { useTicks } from "./use-ticks.js";

export interface ScoreboardRow {
  name: string;
  rank?: number;
  figure?: ComponentChildren;
  /** Smaller, after the figure. */
  aside?: string;
  isFaint?: boolean;
}

const COLUMN_LENGTH = 14;
const MOST_COLUMNS = 3;
const FEWEST_LINES = 7;
const PAGE_MS = 10_000;

/** Names as large as their number allows. Any more than fit take turns, a page at a time. */
export function Scoreboard({ rows }: { rows: readonly ScoreboardRow[] }): VNode {
  const pages = Math.ceil(rows.length / (COLUMN_LENGTH * MOST_COLUMNS)) || 1;
  const turn = useTicks(PAGE_MS);
  const length = Math.ceil(rows.length / pages);
  const start = (turn % pages) * length;
  const columns = Math.min(MOST_COLUMNS, Math.ceil(length / 10)) || 1;
  const lines = Math.max(FEWEST_LINES, Math.ceil(length / columns));
  return (
    <ol class="board" style={{ "--columns": columns, "--lines": lines }}>
      {rows.slice(start, start + length).map(({ name, rank, figure, aside, isFaint }) => (
        <li key={name} class={isFaint ? "faint" : undefined}>
          <span class="rank">{rank && grouped(rank)}</span>
          <FittedName name={shownName(name)} />
          <b>{figure}</b>
          {aside && <small>{aside}</small>}
        </li>
      ))}
    </ol>
  );
}
