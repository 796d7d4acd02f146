import type { Progress } from "../../record/progress.js";
import { replayProgress } from "../../record/progress.js";
import type { GameRecord } from "../../record/record.js";
import { formatOf } from "../../rules/formats/index.js";
import type { Game } from "../../rules/state.js";
import { rulesTitle } from "../../text/rules-title.js";
import { colour } from "../io/colour.js";
import { reportFailure } from "../io/failure.js";
import { plainText } from "../io/plain-text.js";
import { readRecordFile } from "../io/record-file.js";
import { printableNames, resultLine, scoreSheet } from "../io/score-sheet.js";

function asJson(file: string, game: Game): string {
  const { rules, outcome, totals } = game;
  const { unit, of } = formatOf(rules).standing;
  const result = { file, finished: outcome !== null, winners: outcome?.winners ?? [], totals };
  return JSON.stringify(unit === "total" ? result : { ...result, [unit]: of(game) });
}

function asText(file: string, record: GameRecord, progress: Progress): string {
  const source = file === "-" ? "" : `${plainText(file)}: `;
  return [
    colour.bold(source + rulesTitle(record.rules)),
    scoreSheet(progress),
    resultLine(progress.game, printableNames(record)),
  ].join("\n");
}

/** Referees each file. A bad one is reported, and the rest are still read. */
export async function replayCommand(files: string[], flags: { json?: boolean }): Promise<void> {
  let gap = "";
  for (const file of files) {
    const record = await readRecordFile(file).catch(reportFailure);
    if (!record) continue;
    const progress = replayProgress(record);
    console.log(flags.json ? asJson(file, progress.game) : gap + asText(file, record, progress));
    gap = "\n";
  }
}
