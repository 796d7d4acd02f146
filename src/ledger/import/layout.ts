// Which rows of a sheet hold scores, and what each column is.
import { plainDigits } from "../../record/digits.js";
import type { Row } from "./cells.js";
import { isDate } from "./dates.js";
import { isSummary, type Role, roleOf } from "./headings.js";
import { Unread } from "./sheet.js";

/** Columns count from 0. One that the sheet lacks is -1, and so its cells are undefined. */
export interface Layout {
  readonly rows: readonly Row[];
  readonly headings: readonly string[];
  readonly date: number;
  readonly time: number;
  readonly rules: number;
  /** Those that tell one game of a day from another. */
  readonly labels: readonly number[];
  /** Where a row's scores are. One without `names` is of the player in its heading. */
  readonly scores: readonly { readonly score: number; readonly names: readonly number[] }[];
  /** Whether each row is a game, and not one score. */
  readonly isWide: boolean;
  /** The columns by their codes, in a file that the game wrote. */
  readonly own?: ReadonlyMap<string, number>;
}

const ABSENT = /^(\p{Pd}*|[./ー−]|#?n\/?a|dnp|abs(ent)?\.?|null|none)$/iu;
const DATE_ROLES: readonly Role[] = ["date", "time", "day"];

/** Null for someone who did not play, and NaN for anything else that is no whole number. */
export function numberIn(cell = ""): number | null {
  if (/^\d+$/.test(cell)) return Number(cell);
  if (ABSENT.test(cell)) return null;
  // In 1,000 the comma is no decimal mark.
  const isPlain = isFigure(cell) && !/[.,]\d{3}$/.test(cell);
  const number = isPlain ? Number(plainDigits(cell).replace(",", ".")) : Number.NaN;
  return Number.isInteger(number) ? number : Number.NaN;
}

function isFigure(cell = ""): boolean {
  return /^[+-]?\p{Nd}+([.,]\p{Nd}+)?(e[+-]?\d+)?$/iu.test(cell);
}

function isHeading({ cells }: Row): boolean {
  if (cells.some(isFigure) || cells.filter(Boolean).length < 2) return false;
  return cells.some((cell) => DATE_ROLES.includes(roleOf(cell) as Role)) && !cells.some(isDate);
}

/** A row of sums says so in place of a date, or is the last and adds up. */
function withoutSums(rows: readonly Row[], date: number, scores: Layout["scores"]): Row[] {
  function saysSo({ cells }: Row): boolean {
    const first = cells[date] || cells.find(Boolean) || "";
    if (isFigure(first)) return false;
    if (cells[date]) return /\p{L}{2}/u.test(first) && isSummary(first) && !isDate(first);
    return ["total", "summary"].includes(roleOf(first) ?? "");
  }
  const kept = rows.filter((row) => !saysSo(row));
  const last = kept.at(-1)?.cells ?? [];
  const addsUp = ({ score }: Layout["scores"][number]): boolean =>
    kept.reduce((sum, { cells }) => sum + (numberIn(cells[score]) ?? 0), 0) ===
    2 * (numberIn(last[score]) ?? 0);
  const isNamed = scores.some(({ names }) => names.some((column) => last[column]));
  return kept.length > 2 && !last[date] && !isNamed && scores.every(addsUp)
    ? kept.slice(0, -1)
    : kept;
}

function layoutOf(headings: readonly string[], rows: readonly Row[]): Layout | null {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: Math.min(width, 2 ** 14) }, (_, column) => column);
  // Beside an English heading, these words of other languages are players.
  const isEnglish = headings.some((heading) => /^date$/i.test(heading));
  const roles = columns
    .map((column) => headings[column] ?? "")
    .map((heading) =>
      isEnglish && /^(ronda|dag|dia|som|kw)$/i.test(heading) ? undefined : roleOf(heading),
    );
  const having = (...wanted: (Role | undefined)[]): number[] =>
    wanted.flatMap((role) => columns.filter((column) => roles[column] === role));
  const opening = rows.slice(0, 20);
  const hasDates = (column: number): boolean =>
    opening.some(({ cells }) => isDate(cells[column] ?? ""));
  const date = having(...DATE_ROLES, undefined).find(hasDates) ?? having("date").at(0);
  if (date === undefined) return null;

  const figures = new Set<number>();
  for (const { cells } of withoutSums(rows, date, [{ score: -1, names: [] }])) {
    cells.forEach((cell, column) => {
      if (!figures.has(column) && isFigure(cell)) figures.add(column);
    });
  }
  const isText = (column: number): boolean =>
    opening.some(({ cells }) => Number.isNaN(numberIn(cells[column])) && !isFigure(cells[column]));
  // A first column of figures with no heading numbers the rows.
  const unknown = having(undefined).filter(
    (at) => at !== date && (at > 0 || headings[0] || isText(0)),
  );
  const [numbers, texts] = [unknown.filter((at) => figures.has(at)), unknown.filter(isText)];
  const codes = new Map(headings.map((it, at) => [it.toLowerCase().replace(" ", "_"), at]));
  const own = codes.has("boxes_shut") && codes.has("seat") ? codes : undefined;

  const said = [having("score"), having("total"), having("result")]
    .map((some) => some.filter((column) => figures.has(column) || !numbers.length))
    .find((some) => some.length > 0);
  let [names, scored] = [having("name").filter(isText), said ?? numbers];
  const others = texts.filter((column) => !scored.includes(column));
  const isLong = said ? numbers.length === 0 : numbers.length === 1 && !headings[numbers[0]];
  if (names.length === 0 && isLong && others.length === 1) names = others;
  if (own) [names, scored] = [[own.get("name") ?? -1], [own.get("total") ?? -1]];

  const isPaired = names.length > 1 && names.length === scored.length;
  const isWide = isPaired || names.length === 0 || (!said && scored.length > 1);
  if (!isWide && scored.length !== 1) return null;
  // "Player 1" is a name where it heads scores.
  const numbered = having("name").filter((at) => figures.has(at) && /\d/.test(headings[at]));
  const players = [...numbers, ...numbered].sort((a, b) => a - b);
  if (isWide && !isPaired && (names.length > 0 || !players.some((at) => headings[at]))) return null;
  const scores = isPaired
    ? scored.map((score, seat) => ({ score, names: [names[seat]] }))
    : (isWide ? players : scored).map((score) => ({ score, names: isWide ? [] : names }));
  const time = having("time").find((column) => column !== date) ?? -1;
  return {
    rows: withoutSums(rows, date, scores),
    headings,
    date,
    time,
    rules: having("rules").at(0) ?? -1,
    labels: own ? having("game", "result") : having("game"),
    scores,
    isWide,
    own,
  };
}

/** A sheet has a layout for each row of headings. None if it holds something else. */
export function layoutsOf(rows: readonly Row[]): Layout[] {
  const starts = [...rows.keys()].filter((index) => isHeading(rows[index]));
  const first = rows
    .slice(0, Math.min(starts.at(0) ?? 50, 50))
    .findIndex(({ cells }) => cells.some(isFigure) && cells.some(isDate));
  // Without a heading for the dates, the headings are whatever stands above the first scores.
  if (starts.length === 0 && first >= 0) starts.push(first - 1);
  const blocks = starts.map((start, index) => {
    const below = rows.slice(start + 1, starts[index + 1]);
    return { below, start, layout: layoutOf(rows[start]?.cells ?? [], below) };
  });
  const layouts = blocks.flatMap(({ layout }) => layout ?? []);
  const unread = blocks.find(
    ({ layout, below }) => !layout && below.some(({ cells }) => cells.some(isDate)),
  );
  if (unread && layouts.length > 0) throw new Unread({ code: "no-headings" }, rows[unread.start]);
  return layouts;
}
