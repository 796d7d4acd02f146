import { replayRecord } from "../../rules/record.js";
import { unwrap } from "../../text/problems.js";
import { readRecordFile } from "../io/record-file.js";

export async function replay(files: string[], _flags: { json?: boolean }): Promise<void> {
  for (const file of files) {
    const { rules, outcome, totals, chips } = unwrap(replayRecord(await readRecordFile(file)));
    const result = { finished: outcome !== null, winners: outcome?.winners ?? [], totals };
    console.log(JSON.stringify(rules.format === "pot" ? { ...result, chips } : result));
  }
}
