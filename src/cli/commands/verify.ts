import type { ProofFault } from "../../table/proof.js";
import { checkProof } from "../../table/proof.js";
import { counted, listOf } from "../../text/words.js";
import { inputName, readRecordFile } from "../io/record-file.js";
import { printableNames } from "../io/score-sheet.js";

export function describeProofFault(fault: ProofFault): string {
  switch (fault.code) {
    case "no-proof":
      return "it has no dice proof: only an online match that has ended has one";
    case "proof-not-object":
      return "its dice proof is not a JSON object";
    case "newer-proof":
      return `its dice proof has version ${fault.version}, so it was made by a newer release`;
    case "bad-proof":
      return `"${fault.field}" in its dice proof is missing or malformed`;
    case "proof-seats":
      return "its dice proof needs one commitment and one contribution for each player";
    case "wrong-seed":
      return "the seed is not the one that the server committed to";
    case "wrong-contribution":
      return `player ${fault.player}: the contribution does not match its commitment`;
    case "no-dice":
      return `action ${fault.action}: a turn was played without the dice`;
    case "wrong-roll":
      return `action ${fault.action}: the roll is ${listOf(fault.rolled)}, but the proof gives ${listOf(fault.due)}`;
  }
}

export async function verifyCommand(file: string, flags: { json?: boolean }): Promise<void> {
  const record = await readRecordFile(file);
  const checked = checkProof(record);
  if (!checked.ok) throw new Error(`${inputName(file)}: ${describeProofFault(checked.error)}`);
  if (flags.json) return console.log(JSON.stringify({ verified: true, ...checked.value }));

  const { rolls, contributors } = checked.value;
  const names = contributors.map((seat) => printableNames(record)[seat]);
  console.log(`The proof holds for ${counted(rolls, "roll")}.`);
  console.log(
    `The dice were mixed by ${listOf([names.length ? "the server" : "the server alone", ...names])}.`,
  );
  console.log("A file shows only that it is consistent. Each player's browser checks the rest.");
}
