// Files are made a part at a time, so that a large group holds up nobody. All that a file needs is
// checked before its first byte, while there can still be a refusal. A later fault breaks the connection.
import { Readable } from "node:stream";
import { ARCHIVE_END, ARCHIVE_START, archiveLine } from "../../../group/archive.js";
import {
  CHALLENGES_SHEET,
  RESULTS_SHEET,
  type Spreadsheet,
} from "../../../group/views/spreadsheets.js";
import type { Verdict } from "../../../ledger/refusals.js";
import { csvLines, csvTitles } from "../../../record/csv.js";
import { ok } from "../../../rules/result.js";
import { DamagedLog, type Entry, pagesOf, type Read } from "../../log/log.js";
import { type Call, type KeyedRoute, type Routes, read, readInSteps } from "../call.js";

type Route = Extract<KeyedRoute, `GET ${string}.${string}`>;

const PART = 50;

/** The log as far as the request found it. */
async function* wholeLog<E extends Entry>({ access }: Call, from: Read<E>): AsyncGenerator<E[]> {
  let due = 1;
  for await (const page of pagesOf(from, access.id, 1, PART)) {
    const entries = page.slice(0, access.revision - due + 1);
    for (const { position } of entries) {
      if (position !== due) throw new DamagedLog("group", access.id, due, "is missing");
      due++;
    }
    yield entries;
    if (due > access.revision) return;
  }
  throw new DamagedLog("group", access.id, due, "is missing");
}

async function checkLog<E extends Entry>(
  call: Call,
  from: Read<E>,
  firstDamaged: (entries: E[]) => Promise<number | undefined>,
): Promise<void> {
  for await (const entries of wholeLog(call, from)) {
    if (call.reply.raw.destroyed) return;
    const position = await firstDamaged(entries);
    if (position) throw new DamagedLog("group", call.access.id, position, "cannot be read");
  }
}

function attach({ reply }: Call, type: string, parts: AsyncGenerator<string>): Verdict<Readable> {
  reply.type(`${type}; charset=utf-8`).header("content-disposition", "attachment");
  return ok(Readable.from(parts, { objectMode: false }));
}

async function* archive(call: Call): AsyncGenerator<string> {
  yield ARCHIVE_START;
  for await (const entries of wholeLog(call, call.groups.store.records)) {
    yield entries.map(archiveLine).join("");
  }
  yield ARCHIVE_END;
}

async function* csv(call: Call, sheet: Spreadsheet): AsyncGenerator<string> {
  yield csvTitles(sheet.columns);
  for (let from = 0; ; from += PART) {
    const part = await readInSteps(call, function* (group) {
      const [end, lines] = [Math.min(from + PART, sheet.count(group)), [] as string[]];
      for (let at = from; at < end; at++) lines.push(csvLines(yield* sheet.rows(group, at)));
      return ok(lines);
    });
    if (!part.ok) throw new Error("a group was deleted during its export");
    if (part.value.length === 0) return;
    yield part.value.join("");
  }
}

/** It needs no summary or judgement, so it can save a group that no longer opens for those. */
async function exportLog(call: Call): Promise<Verdict<Readable>> {
  const { groups } = call;
  await checkLog(call, groups.store.records, (part) => groups.inThread("firstUnexportable", part));
  return attach(call, "application/json", archive(call));
}

async function exportSheet(call: Call, sheet: Spreadsheet): Promise<Verdict<Readable>> {
  const { groups } = call;
  await checkLog(call, groups.store.summaries, (part) => groups.inThread("firstUnloadable", part));
  const opened = await read(call, () => ok(null));
  return opened.ok ? attach(call, "text/csv", csv(call, sheet)) : opened;
}

export const EXPORTS: Routes<Route> = {
  "GET api/group/export.json": ["organiser", exportLog],
  "GET api/group/results.csv": ["organiser", (call) => exportSheet(call, RESULTS_SHEET)],
  "GET api/group/challenges.csv": ["organiser", (call) => exportSheet(call, CHALLENGES_SHEET)],
};
