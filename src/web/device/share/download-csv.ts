import { localCsv } from "../../../record/csv.js";
import { LANGUAGE } from "../../../text/say.js";
import { download } from "./download.js";

/** Hands the player a CSV file for their Excel. The browser knows the region: Mexico differs from Spain. */
export function downloadCsv(name: string, csv: string): void {
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === LANGUAGE) ?? LANGUAGE;
  download(name, localCsv(csv, locale), "text/csv");
}
