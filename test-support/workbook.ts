import { strToU8, zipSync } from "fflate";

type Cell = string | number | Date | { error: string } | null;

function cellXml(cell: Cell, address: string): string {
  if (cell === null) return "";
  if (typeof cell === "number") return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === "string")
    return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  if ("error" in cell) return `<c r="${address}" t="e"><v>${cell.error}</v></c>`;
  return `<c r="${address}" s="1"><v>${25_569 + cell.getTime() / 86_400_000}</v></c>`;
}

function rowXml(cells: Cell[], index: number): string {
  const address = (column: number): string => `${String.fromCharCode(65 + column)}${index + 1}`;
  return `<row r="${index + 1}">${cells.map((cell, at) => cellXml(cell, address(at))).join("")}</row>`;
}

/** An .xlsx file. A sheet is rows of up to 26 cells, or their XML. */
export function workbook(sheets: Record<string, Cell[][] | string>): Uint8Array {
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const link = (id: string, kind: string): string =>
    `<Relationship Id="${id}" Type="${type}/${kind}" Target="${id}.xml"/>`;
  const files: Record<string, string> = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="s${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => link(`s${at}`, "worksheet")).join("")}${link("styles", "styles")}</Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  };
  for (const [at, rows] of Object.values(sheets).entries()) {
    const xml = typeof rows === "string" ? rows : rows.map(rowXml).join("");
    files[`xl/s${at}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(files).map(([at, xml]) => [at, strToU8(xml)])));
}
