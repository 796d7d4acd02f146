import papa from "papaparse";
import type { Rules } from "../../rules/settings.js";
import { rulesName } from "../../text/rules-title.js";
import { colour } from "../io/colour.js";

/** Prints what was asked under the name of the rules, then each section that there is. */
export function printReport(rules: Rules, question: string, ...sections: (string | false)[]): void {
  const heading = `${colour.bold(rulesName(rules))}: ${question}`;
  process.stdout.write(`${[heading, ...sections].filter(Boolean).join("\n\n")}\n`);
}

/** Prints a value as one line of JSON. */
export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** Prints rows for a spreadsheet. Lists are written with spaces, which none takes for a date or a sum. */
export function printCsv(fields: string[], data: unknown[][]): void {
  process.stdout.write(
    `${papa.unparse({ fields, data }, { newline: "\n", escapeFormulae: true })}\n`,
  );
}
