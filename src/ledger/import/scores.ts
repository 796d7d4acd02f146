// A sheet's rows as the scores of each game.
import { nameKey } from "../../rules/players.js";
import type { Row } from "./cells.js";
import { orderOf, type When, whenOf } from "./dates.js";
import { type Layout, numberIn } from "./layout.js";
import { checkLimit, type SheetOptions, Unread } from "./sheet.js";

export interface Score {
  readonly row: Row;
  readonly name: string;
  readonly key: string;
  /** Null for a seat that had no turn, which only the game's own files list. */
  readonly total: number | null;
}

/** One game as a file gives it. */
export interface Scored {
  readonly layout: Layout;
  readonly when: When;
  readonly scores: readonly Score[];
}

/** A row, with what it takes from those above. */
interface Line extends Scored {
  readonly label: string;
}

function listsBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const lists = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!lists.get(key)?.push(item)) lists.set(key, [item]);
  }
  return [...lists.values()];
}

/** Names, dates and rules come again and again, and each takes a while to read. */
export function remembering<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (!known.has(text)) known.set(text, read(text));
    return known.get(text) as T;
  };
}

const isTotal = (name: string): boolean =>
  /^(sub)?total\b|^(summe|gesamt|totaal|合計|المجموع)$/i.test(name);

function scoresIn(layout: Layout, row: Row, keyOf: (name: string) => string): Score[] {
  const { cells } = row;
  const { own, headings, scores } = layout;
  const found: Score[] = [];
  for (const { score, names } of scores) {
    const total = numberIn(cells[score]);
    if (total === null && !own) continue;
    const parts = names.length > 0 ? names.map((column) => cells[column]) : [headings[score]];
    const name = parts.filter(Boolean).join(" ");
    if (own ? total === null && !name : names.length > 0 && isTotal(name)) continue;
    if (!((total ?? 0) >= 0)) throw new Unread({ code: "bad-score", found: cells[score] }, row);
    if (!name && !own) throw new Unread({ code: "no-name" }, row);
    const hadNoTurn = own && total === 0 && cells[own.get("turns") ?? -1] === "0";
    found.push({ row, name, key: keyOf(name), total: hadNoTurn ? null : total });
  }
  return found;
}

function linesOf(layout: Layout, read: (date: string, time: string) => When | null): Line[] {
  const { rows, date, time, labels } = layout;
  const keyOf = remembering((name) => nameKey(name.slice(0, 1000)));
  // A blank date is the one above, as in merged cells, unless the sheet writes its dates out each time.
  const repeats = rows.some(
    ({ cells }, at) => cells[date] && cells[date] === rows[at + 1]?.cells[date],
  );
  const hasDitto =
    !repeats && rows.some(({ cells }) => !cells[date] && cells[layout.scores[0].score]);
  let [above, run] = [[] as string[], 0];
  const [telling, lines] = [[date, time, ...labels], [] as Line[]];
  for (const row of rows) {
    const own = telling.map((column) => row.cells[column] ?? "");
    const isSameDay = own[0] ? own[0] === above[0] : hasDitto;
    const mayBeNote = !read(own[0], "") && (own[0] || row.cells.filter(Boolean).length < 2);
    const isNote = mayBeNote && !row.cells.some((cell) => /^\p{Nd}/u.test(cell));
    const scores = isNote ? [] : scoresIn(layout, row, keyOf);
    if (scores.length === 0 && !read(own[0], "")) continue;
    above = own.map((cell, index) => cell || (isSameDay && above[index]) || "");
    if (hasDitto && own[0]) run++;
    const [found, clock, ...named] = above;
    const when = read(found, clock);
    if (!when) throw new Unread({ code: "bad-date", found: `${found} ${clock}`.trim() }, row);
    const label = `${run}\n${when.minute ? "" : clock}\n${named.join("\n")}`.toLowerCase();
    if (scores.length > 0) lines.push({ layout, when, scores, label });
  }
  return lines;
}

/**
 * Scores that nothing else tells apart make one game until a name comes again. Where that leaves
 * someone alone, they may be sorted by name, so that each person's first score is of the first game.
 */
function gamesAmong(lines: readonly Line[]): Line[][] {
  const keyOf = ({ scores }: Line): string => scores[0].key;
  const games: Line[][] = [];
  let seated = new Set<string>();
  for (const line of lines) {
    if (games.length === 0 || seated.has(keyOf(line))) {
      games.push([]);
      seated = new Set();
    }
    games[games.length - 1].push(line);
    seated.add(keyOf(line));
  }
  const alone = games.length > 1 && games.find((game) => game.length === 1);
  if (!alone) return games;
  const byName = listsBy(lines, keyOf);
  if (byName.some(({ length }) => length !== byName[0].length))
    throw new Unread({ code: "unclear-game" }, alone[0].scores[0].row);
  return byName[0].map((_, game) => byName.map((own) => own[game]));
}

function gamesOf(layout: Layout, lines: Line[]): Scored[] {
  const { isWide, own, labels } = layout;
  if (isWide) return lines;
  let sittings = listsBy(lines, ({ when, label }) => `${when.time} ${label}`);
  // A time for each score, as a form gives, tells no games apart.
  if (labels.length === 0 && sittings.length === lines.length)
    sittings = listsBy(lines, ({ when, label }) => `${when.day} ${label}`);
  const figure = ({ scores }: Line, code: string): number =>
    Number(scores[0].row.cells[own?.get(code) ?? -1]);
  return (own ? sittings : sittings.flatMap(gamesAmong)).map((game) => {
    if (own && game.length !== (figure(game[0], "players") || game.length))
      throw new Unread({ code: "unclear-game" }, game[0].scores[0].row);
    const seats = own ? game.toSorted((a, b) => figure(a, "seat") - figure(b, "seat")) : game;
    const { when } = game.reduce((last, line) => (line.when.time > last.when.time ? line : last));
    return { layout, when, scores: seats.map(({ scores }) => scores[0]) };
  });
}

export function scoredIn(layouts: readonly Layout[], options: SheetOptions): Scored[] {
  const isJapanese = ({ headings, date }: Layout): boolean => /日/.test(headings[date]);
  const dates = new Map<string, Row>();
  for (const { rows, date } of layouts.filter((layout) => !isJapanese(layout))) {
    for (const row of rows) if (!dates.has(row.cells[date])) dates.set(row.cells[date] ?? "", row);
  }
  const order = options.dates ?? orderOf(dates, options);
  let count = 0;
  return layouts.flatMap((layout) => {
    const zone = /utc/i.test(layout.headings[layout.date]) ? "UTC" : options.zone;
    const own = isJapanese(layout) ? "ymd" : order;
    if (layout.isWide)
      checkLimit("games", layout.rows.filter((it) => it.cells[layout.date]).length);
    const read = remembering((time) => remembering((date) => whenOf([date, time], own, zone)));
    const games = gamesOf(
      layout,
      linesOf(layout, (date, time) => read(time)(date)),
    );
    count += games.length;
    checkLimit("games", count);
    return games;
  });
}
