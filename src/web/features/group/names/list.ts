// Reads a list of names as people type it, or paste it from a register, a spreadsheet or an e-mail.

import Papa from "papaparse";
import { nameKey, tidyName } from "../../../../rules/players.js";
import { type Column, columnHeaded, isCommonFirstName, isTitle } from "./words.js";

export const ORDERS = ["given", "surname", "none"] as const;

/** Which part of a name comes first. With `none`, each cell is a whole name. */
export type Order = (typeof ORDERS)[number];

export interface Listed {
  given: string;
  surname: string;
}

const MAX_CELL_LENGTH = 120;
const MAX_COLUMNS = 50;
const COMMA = /[,，、،]/;
const AND = /(?:^| )(?:and|und|et|en|&) /;
const MARKER =
  /^(?:[(#]?\p{Nd}+(?:[.)．）:º°]+|\s+[-–]|(?=\s))|[•◦▪●○■□☐✓·・①-⑳\uf0b7]|[-–—*](?=[\s\p{L}])|[a-z]\)\s)\s*/u;
/** An address, a date or a long number, beside a name in its cell. */
const ASIDE = /.@.+\.|^\(?\p{Nd}+[-./]\p{Nd}|^\(?\p{Nd}{4}/u;
/** What tells two of one name apart, and gives no surname away: "B", "Br." or "2". */
export const INITIAL = /^(?:\p{L}\p{M}*|\p{L}{2,3}\.|\d{1,2})\.?$/u;
/** Japanese is often written with no space, and most of its surnames have two characters. */
const UNSPACED =
  /^(.々\p{sc=Han}|長谷川|\p{sc=Han}{2}(?=..))([\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+)$/u;
/** A few plain lines and a blank one, above a table. */
const TITLE_BLOCK = /^(?:[^\n\t,;]+\n){1,3}\r?\n(?=[^\n\t,;]*[\t,;].*\r?\n.*[\t,;])/;
const NOT_A_NAME = /^[\p{N}\p{P}\p{Sm}\s]*$/u;
const GENDER =
  /^(?:[fmwv]|(?:fe)?male|boy|girl|(?:männ|weib)lich|fille|garçon|(?:masculin|f[eé]m[ei]nin)o?|jongen|meisje|男|女|ذكر|أنثى)$/i;

function cleaned(cell: string): string {
  const words = tidyName(cell.slice(0, MAX_CELL_LENGTH)).replace(MARKER, "").split(" ");
  const text = words
    .filter((word) => !ASIDE.test(word))
    .join(" ")
    .replace(/^["“„«']\s?(.*?)\s?["”“»']$/, "$1")
    .replace(/ [-–—]$/, "")
    .replace(/^(\p{L}{3,})\.$/u, "$1");
  return NOT_A_NAME.test(text) ? "" : text;
}

function cellsOf(line: string, delimiter: string): string[] {
  return Papa.parse<string[]>(line, { delimiter }).data[0] ?? [];
}

function rowsOf(text: string): string[][] {
  let lines = text
    .replace(/ ?<[^<>@]+@[^<>]+>/g, "")
    .replace(TITLE_BLOCK, "")
    .split(/[\n\r\v\u2028]/)
    .filter((line) => nameKey(line) && !/^(?:sep=.$|```|#+ \D)/.test(line));
  if (lines.length === 1) lines = lines[0].replace(/^[^:,]+: /, "").split(/ \d+[.)] (?=\p{Lu})/u);
  // As an e-mail lists them: "Adler, Mia; Brown, Leo".
  if (lines.length === 1 && COMMA.test(lines[0])) lines = lines[0].split(/[;\t] */);
  const delimiter = ["\t", ";", "|"].find((mark) => lines.some((line) => line.includes(mark)));
  return lines.map((line) =>
    cellsOf(
      delimiter ? line : line.split(COMMA).join(",").replaceAll(', "', ',"'),
      delimiter ?? ",",
    ).map(cleaned),
  );
}

const filled = (cells: readonly string[]): string[] => cells.filter(Boolean);

/** One word does not make a heading of a row among the names: "Kind, Chidi" is a person. */
function isHeading(row: string[], index: number, rows: string[][]): boolean {
  const known = row.map(columnHeaded).filter(Boolean);
  const width = filled(row).length;
  const isFirst = rows.slice(0, index).every((above) => filled(above).length < Math.max(2, width));
  const namesOne = known.some((column) => column !== "other");
  return namesOne && (known.length > 1 || isFirst) && !row.some(isCommonFirstName);
}

/** The cells of a table that its heading calls names, the first name first. Null if it does not fit. */
function underHeading(heading: string[], rows: string[][]): string[][] | null {
  if (heading.length === 1) return null;
  const columns = heading.map(columnHeaded);
  // "Name" is the surname beside "Vorname", and the first name beside "Apellidos".
  const cells = (row: string[], kind: Column): string[] =>
    filled(row.filter((_, index) => columns[index] === kind));
  const [given, surname]: Column[] = [
    columns.includes("given") ? "given" : "name",
    columns.includes("given") && !columns.includes("surname") ? "name" : "surname",
  ];
  if (!columns.includes(given)) return null;
  // A surname alone must not pass for a first name.
  return rows
    .filter((row) => cells(row, given).length > 0)
    .map((row) =>
      filled([cells(row, given)[0], [...cells(row, "particle"), ...cells(row, surname)].join(" ")]),
    );
}

/** Without a heading, a column is left out if most of it is numbers, dates or genders, or all is one word. */
function nameColumns(rows: string[][]): string[][] {
  const isDetail = (cell = ""): boolean => /\p{Nd}/u.test(cell) || GENDER.test(cell);
  const width = Math.min(MAX_COLUMNS, Math.max(...rows.map((row) => row.length)));
  const isWide = filled(rows[0]).filter((cell) => !isDetail(cell)).length > 2;
  const first = rows[0].findIndex(Boolean);
  const kept = Array.from({ length: width }, (_, index) => {
    const isSame = isWide && rows.every((row) => row[index] === rows[0][index]);
    return !isSame && rows.filter((row) => isDetail(row[index])).length * 2 <= rows.length;
  });
  return rows.map((row) => {
    const names = filled(row.filter((_, index) => kept[index]));
    return names.length > 0 ? names : filled([row[first]]);
  });
}

export function wordsOf(name: string): string[] {
  const bare = name.replace(/ ?[(（][^()]*[)）]| [-–—] .*/g, "");
  // Two Arabic words can be one name, as "Abd Allah" and "Nur al-Din" are.
  return bare.replace(UNSPACED, "$1 $2").match(/(?:(?:عبد|أبو) )?\S+(?: الدين)?/g) ?? [name];
}

function isShouted(part: string): boolean {
  return /\p{Lu}{2}/u.test(part) && !/\p{Ll}/u.test(part);
}

/** Whether the cells are people side by side, and not the parts of each one's name. */
function isRun(rows: string[][], isProse: boolean): boolean {
  if (rows.flat().every(isCommonFirstName)) return true;
  if (rows.length === 1) return rows[0].length > 2;
  const long = rows.filter((row) => row.length > 2);
  const known = rows.flatMap((row) => [...row.keys()].filter((at) => isCommonFirstName(row[at])));
  const isTable = long.length === rows.length && new Set(known).size < 2;
  return isProse && long.length * 2 >= rows.length && !isTable;
}

/** Above 0 if first names seem to come first, and below if surnames do. */
function leanOf(pairs: string[][]): number {
  const clues = (part: string): number =>
    Number(isCommonFirstName(part)) - 2 * Number(isShouted(part));
  const votes = pairs
    .filter(([, other]) => !INITIAL.test(other))
    .map(([one, other]) => clues(one) - clues(other));
  return votes.reduce((sum, vote) => sum + vote, 0) / Math.max(1, votes.length);
}

function orderOf(pairs: string[][]): Order {
  const lean = leanOf(pairs);
  if (Math.abs(lean) > 0.1) return lean > 0 ? "given" : "surname";
  return /\p{sc=Han}/u.test(pairs.join()) ? "surname" : "given";
}

function guessCells(rows: string[][], isProse: boolean, isClass: boolean): Order {
  const pairs = rows.filter((row) => row.length > 1);
  if (isRun(rows, isProse)) return "none";
  if (!isProse) return orderOf(pairs);
  const lean = leanOf(pairs);
  // A lone pair may be two people. In doubt, a class takes the reading that stores no surname.
  if (rows.length === 1 && (isClass ? lean > 0 : lean >= 0)) return "none";
  // "Adler, Mia" is hardly ever written the other way round.
  return lean > 0.5 ? "given" : "surname";
}

function guessWords(names: string[]): Order {
  const long = names.map(wordsOf).filter((words) => words.length > 1);
  return orderOf(long.map((words) => [words[0], words[words.length - 1]]));
}

function whole(given: string): Listed {
  return { given, surname: "" };
}

function parted(name: string, order: Order): Listed {
  const words = wordsOf(name);
  const last = words.length - 1;
  const hasInitial = last === 1 && INITIAL.test(words[1]) && !/\p{sc=Han}/u.test(words[1]);
  if (order === "none" || last === 0 || hasInitial) return whole(words.join(" "));
  const afterCapitals = words.findIndex((word) => !isShouted(word));
  const [given] = words.splice(order === "given" ? 0 : afterCapitals > 0 ? afterCapitals : last, 1);
  return { given, surname: words.join(" ") };
}

/** The cells that hold names, row by row, and whether a heading has put the first name first. */
function namesOf(text: string): { rows: string[][]; isHeaded: boolean } {
  const all = rowsOf(text).filter((row) => row.some(Boolean));
  const top = all.slice(0, 10).findIndex(isHeading);
  const body = all.filter((row, index) => {
    const [first, second] = filled(row);
    const isAbove = index < top && all[top].length > 1;
    const isTitled = !second && all.length > 1 && isTitle(first, index === 0);
    return !isAbove && !isTitled && row.join() !== all[top]?.join();
  });
  const headed = top < 0 ? null : underHeading(all[top], body);
  const rows = (
    headed ??
    (body.length > 1
      ? nameColumns(body)
      : body.map((row) => filled(row).filter((cell, at) => at === 0 || !/^\p{Nd}/u.test(cell))))
  )
    .map((row) => (row.length === 1 ? filled(row[0].split(COMMA).map(cleaned)) : row))
    .filter((row) => row.length > 0);
  return { rows, isHeaded: headed?.some((row) => row.length > 1) ?? false };
}

/**
 * The people in a list, read in the order that is chosen, or else guessed. Outside a class, a name
 * that stands in one cell stays as it is written.
 */
export function readList(
  text: string,
  isClass: boolean,
  chosen?: Order,
): { people: Listed[]; order: Order } {
  const { rows, isHeaded } = namesOf(text);
  const guess = isHeaded ? "given" : guessCells(rows, /[,،] |[，、]/.test(text), isClass);
  // A run of names may still be of full names, each in its own cell.
  const isApart = chosen === "none" || (guess === "none" && (!chosen || rows.flat().length > 2));
  const each = isApart
    ? rows
        .flatMap((row) => (isHeaded ? row[0] : row))
        .flatMap((cell) => filled(cell.split(AND)))
        .map((name) => [name])
    : rows;
  const single = each.filter((row) => row.length === 1).flat();
  const [ofCells, ofWords] = [chosen ?? guess, chosen ?? guessWords(single)];
  const people = each.map(([one, other]) => {
    if (!other) return isClass ? parted(one, ofWords) : whole(one);
    return ofCells === "surname" ? { given: other, surname: one } : { given: one, surname: other };
  });
  const hasSurnames = people.some(({ surname }) => surname);
  const order = single.length < each.length ? ofCells : hasSurnames ? ofWords : "none";
  return { people, order: chosen ?? order };
}
