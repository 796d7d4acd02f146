// Files are made a part at a time, so that a large group holds up nobody.
import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { ARCHIVE_END, ARCHIVE_START, archiveLine } from "../../../group/archive.js";
import {
  CHALLENGES_SHEET,
  RESULTS_SHEET,
  type Spreadsheet,
} from "../../../group/views/spreadsheets.js";
import { csvLines, csvTitles } from "../../../record/csv.js";
import { ok } from "../../../rules/result.js";
import { type Call, type KeyedRoute, type Routes, read } from "../call.js";

type Route = Extract<KeyedRoute, `${string}.${string}`>;

const PART = 200;
const CSV = "text/csv; charset=utf-8";
const CUT_SHORT = "a group was deleted during its export, or its log is damaged";

async function* archive({ groups, access }: Call): AsyncGenerator<string> {
  yield ARCHIVE_START;
  for (let from = 1; from <= access.revision; from += PART) {
    const count = Math.min(PART, access.revision - from + 1);
    const entries = await groups.store.records(access.id, from, count);
    if (entries[count - 1]?.position !== from + count - 1) throw new Error(CUT_SHORT);
    yield entries.map(archiveLine).join("");
    await nextTurn();
  }
  yield ARCHIVE_END;
}

async function* csv(call: Call, sheet: Spreadsheet): AsyncGenerator<string> {
  yield csvTitles(sheet.columns);
  for (let from = 0; ; from += PART) {
    const part = await read(call, (group) => {
      const length = Math.min(PART, sheet.count(group) - from);
      return ok(Array.from({ length }, (_, offset) => sheet.rows(group, from + offset)));
    });
    if (!part.ok) throw new Error(CUT_SHORT);
    if (part.value.length === 0) return;
    yield csvLines(part.value.flat());
  }
}

function file(type: string, parts: (call: Call) => AsyncGenerator<string>): Routes<Route>[Route] {
  return [
    "organiser",
    async (call) => {
      call.reply.type(type).header("content-disposition", "attachment");
      return ok(Readable.from(parts(call), { objectMode: false }));
    },
  ];
}

export const EXPORTS: Routes<Route> = {
  "GET api/group/export.json": file("application/json; charset=utf-8", archive),
  "GET api/group/results.csv": file(CSV, (call) => csv(call, RESULTS_SHEET)),
  "GET api/group/challenges.csv": file(CSV, (call) => csv(call, CHALLENGES_SHEET)),
};
