import { MAX_RECORD_BYTES, parseRecord } from "../../../record/parse-record.js";
import { type GameRecord, writeRecord } from "../../../record/record.js";
import { assertOk, ProblemError } from "../../../rules/result.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say, sentences } from "../../../text/say.js";
import { notify } from "../notices.js";
import { chooseFile } from "./choose-file.js";
import { download } from "./download.js";

export function exportRecord(record: GameRecord): void {
  download("shut-the-box-game.json", writeRecord(record));
}

/** The record in a file that the player chooses. Null if they cancel, or after saying what is wrong. */
export async function importRecord(): Promise<GameRecord | null> {
  try {
    const bytes = await chooseFile(MAX_RECORD_BYTES);
    return bytes && assertOk(parseRecord(bytes));
  } catch (error) {
    const cause = error instanceof ProblemError && sayProblem(error.problem);
    notify({ text: sentences(say("problem.inFile"), cause) });
    return null;
  }
}
