import Papa from "papaparse";

/** Papa Parse's own pattern misses a formula after spaces, over two lines or in full-width signs. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** Without it, Excel misreads names outside ASCII. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Lines of CSV, in which no text can run as a spreadsheet's formula. */
export function csvLines(rows: readonly (readonly unknown[])[]): string {
  if (rows.length === 0) return "";
  const quotes = (value: unknown): boolean => typeof value === "string";
  return `${Papa.unparse([...rows], { escapeFormulae: FORMULA, quotes })}\r\n`;
}

/** A cell without the apostrophe that kept it from running. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}

/** How a CSV file starts. */
export function csvTitles(columns: readonly string[]): string {
  return BYTE_ORDER_MARK + csvLines([columns]);
}

/**
 * Our CSV as the Excel of a locale opens it in columns. All text is in quotes, so any other comma
 * is a separator, and any other point a decimal mark.
 */
export function localCsv(csv: string, locale: string): string {
  const hasDecimalComma = (0.5).toLocaleString(locale).includes(",");
  // Arabic and Swiss settings have a semicolon too, beside a decimal point.
  const separator = hasDecimalComma || /^ar\b|-(CH|LI)\b/.test(locale) ? ";" : ",";
  const marks: Record<string, string> = { ",": separator, ".": hasDecimalComma ? "," : "." };
  const lines = csv.replace(/^\uFEFF/, "").replace(/"[^"]*"|[,.]/g, (part) => marks[part] ?? part);
  return BYTE_ORDER_MARK + lines;
}

/** A time in UTC, in the form that spreadsheets read as one. */
export function spreadsheetTime(time: number): string {
  return new Date(time).toISOString().slice(0, 19).replace("T", " ");
}
