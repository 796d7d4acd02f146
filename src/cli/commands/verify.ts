import { checkProof } from "../../table/proof.js";
import { counted, listOf } from "../../text/words.js";
import { inputName, readRecordFile } from "../io/record-file.js";
import { printableNames } from "../io/score-sheet.js";

export async function verifyCommand(file: string, flags: { json?: boolean }): Promise<void> {
  const record = await readRecordFile(file);
  const checked = checkProof(record);
  if (!checked.ok) throw new Error(`${inputName(file)}: ${checked.error}`);
  if (flags.json) return console.log(JSON.stringify({ verified: true, ...checked.value }));

  const { rolls, contributors } = checked.value;
  const names = contributors.map((seat) => printableNames(record)[seat]);
  console.log(`The proof holds for ${counted(rolls, "roll")}.`);
  console.log(
    `The dice were mixed by ${listOf([names.length ? "the server" : "the server alone", ...names])}.`,
  );
  console.log("A file shows only that it is consistent. Each player's browser checks the rest.");
}
