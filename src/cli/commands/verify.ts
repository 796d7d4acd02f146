import type { GameRecord } from "../../record/record.js";
import { checkRecord } from "../../record/record.js";
import { MAX_HISTORY_BYTES } from "../../record/saved-files.js";
import { sumOf } from "../../rules/box/tiles.js";
import { isObject, parseList } from "../../rules/unchecked.js";
import type { CheckedDice, ProofFault } from "../../table/proof.js";
import { checkProof } from "../../table/proof.js";
import { listOf } from "../../text/words.js";
import { counted } from "../io/english.js";
import { foundIn, inputName, readInput, recordIn } from "../io/record-file.js";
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

function verified(place: string, record: GameRecord): CheckedDice {
  const checked = checkProof(record);
  if (!checked.ok) throw new Error(`${place}: ${describeProofFault(checked.error)}`);
  return checked.value;
}

/** Checks every online match among the games of a history that the page has exported. */
function verifyHistory(name: string, games: readonly unknown[], json?: boolean): void {
  const checked = games.flatMap((game, index) => {
    const place = `${name}, game ${index + 1}`;
    const isOnline = isObject(game) && isObject(game.record) && "proof" in game.record;
    return isOnline ? verified(place, foundIn(place, checkRecord(game.record))) : [];
  });
  if (checked.length === 0)
    throw new Error(`${name}: none of its games is an online match with a dice proof`);
  const rolls = sumOf(checked.map((each) => each.rolls));
  if (json) console.log(JSON.stringify({ verified: true, matches: checked.length, rolls }));
  else
    console.log(
      `The proofs hold for ${counted(rolls, "roll")} in ${counted(checked.length, "online match", "online matches")}.`,
    );
}

export async function verifyCommand(file: string, flags: { json?: boolean }): Promise<void> {
  const name = inputName(file);
  const input = await readInput(file, MAX_HISTORY_BYTES);
  if (input.kind === "history") {
    const { games } = foundIn(name, input.json) as { games: unknown };
    return verifyHistory(name, foundIn(name, parseList('"games"', games)), flags.json);
  }
  const record = recordIn(name, input);
  const checked = verified(name, record);
  if (flags.json) return console.log(JSON.stringify({ verified: true, ...checked }));

  const { rolls, contributors } = checked;
  const names = contributors.map((seat) => printableNames(record)[seat]);
  console.log(`The proof holds for ${counted(rolls, "roll")}.`);
  console.log(
    `The dice were mixed by ${listOf([names.length ? "the server" : "the server alone", ...names])}.`,
  );
  console.log("A file shows only that it is consistent. Each player's browser checks the rest.");
}
