// A file or pasted cells as rows of text.
import { strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { unguarded } from "../../record/csv.js";
import { textOf } from "./decode.js";
import { roleOf } from "./headings.js";
import { checkLimit, type Place, Unread } from "./sheet.js";

export interface Row extends Place {
  readonly cells: readonly string[];
}

/** So much of a zip file unpacks to 16 MB at most. */
const ZIP_STEP = 16_000;
const LAST_ROW = 2 ** 20;

/** The separator that sets most numbers and headings apart. Title rows mislead Papa Parse's own guess. */
function separatorOf(text: string): string {
  const stated = /^"?sep=(.)/i.exec(text)?.[1];
  if (stated) return stated;
  const merits = ["\t", ";", ",", "|"].map((delimiter) => {
    const cells = Papa.parse<string[]>(text.slice(0, 20_000), { delimiter }).data.flat();
    const telling = cells.filter((cell) => /^\s*\p{Nd}+([.,]0+)?\s*$/u.test(cell) || roleOf(cell));
    return { delimiter, count: telling.length };
  });
  return merits.sort((a, b) => b.count - a.count)[0].delimiter;
}

function rowsOfText(file: string): Row[] {
  const text = file.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
  const delimiter = separatorOf(text);
  const rows: Row[] = [];
  let [row, count] = [0, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    fastMode: false,
    step({ data, errors }) {
      row++;
      count += data.length;
      checkLimit("cells", count);
      if (errors.length > 0) throw new Unread({ code: "open-quote" }, { row });
      const cells = data.map((cell) => unguarded(cell).trim());
      if (cells.some(Boolean)) rows.push({ row, cells });
    },
  });
  return rows;
}

/** The library fills in every cell up to the furthest, however few the file holds. */
function extentOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [tag, kind] of xml.matchAll(/<(?:[^\s<>:]+:)?(row|c)\s[^<>]*>/g)) {
    const address = /[\s:]r\s*=\s*["']([A-Z]*)([^"']*)/.exec(tag);
    const [, letters = "", row = 0] = address ?? [];
    if (!(Number(row) <= LAST_ROW)) throw new Unread({ code: "unreadable" });
    if (kind === "row" || tag.endsWith("/>")) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

/** The workbook with its XML unpacked. It counts what comes out, since a zip file can lie about that. */
function unpacked(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const files: Record<string, Uint8Array> = {};
  let [size, cells] = [0, 0];
  const unzip = new Unzip((file) => {
    if (!/\.xml(\.rels)?$/.test(file.name)) return;
    const decoder = new TextDecoder();
    let xml = "";
    file.ondata = (error, part, isLast) => {
      if (error) throw error;
      size += part.length;
      checkLimit("unpackedBytes", size);
      xml += decoder.decode(part, { stream: !isLast });
      if (!isLast) return;
      cells += extentOf(xml);
      checkLimit("cells", cells);
      // The library would take a cell with an error for someone who did not play.
      files[file.name] = strToU8(xml.replaceAll(' t="e"', ' t="str"'));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let from = 0; from < bytes.length; from += ZIP_STEP) {
    unzip.push(bytes.subarray(from, from + ZIP_STEP), from + ZIP_STEP >= bytes.length);
  }
  return zipSync(files, { level: 0 });
}

function textOfCell(cell: unknown): string {
  if (!(cell instanceof Date)) return unguarded(String(cell ?? "")).trim();
  // A workbook's times have no zone, and are a little off the whole second.
  return new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON()?.slice(0, 19) ?? "?";
}

async function sheetsOfWorkbook(bytes: Uint8Array): Promise<Row[][]> {
  try {
    const sheets = await readWorkbook(unpacked(bytes).buffer);
    return sheets.map(({ sheet, data }) =>
      data.flatMap((cells, index) =>
        cells.some((cell) => cell !== null)
          ? { row: index + 1, cells: cells.map(textOfCell), ...(sheets.length > 1 && { sheet }) }
          : [],
      ),
    );
  } catch (error) {
    throw error instanceof Unread ? error : new Unread({ code: "unreadable" });
  }
}

/** The rows of each sheet, without the blank ones. */
export async function sheetsOf(file: Uint8Array | string): Promise<Row[][]> {
  checkLimit("bytes", file.length);
  if (typeof file === "string") return [rowsOfText(file)];
  if (String.fromCharCode(...file.subarray(0, 3)) === "PK\x03") return sheetsOfWorkbook(file);
  const text = textOf(file);
  if (text === null) throw new Unread({ code: "unreadable" });
  return [rowsOfText(text)];
}
