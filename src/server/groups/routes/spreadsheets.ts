// Results from a spreadsheet, and their Undo.
import { randomUUID } from "node:crypto";
import { IANAZone } from "luxon";
import * as v from "valibot";
import type { SheetImport } from "../../../group/api.js";
import { onlyImported } from "../../../group/changes.js";
import type { Asked } from "../../../group/events.js";
import { checked, parseShape, whole } from "../../../ledger/changes.js";
import { type Changing, type Taken, takeOut } from "../../../ledger/files.js";
import type { SheetFault, SheetGames, SheetOptions } from "../../../ledger/import/sheet.js";
import { forecast, takingInSheet } from "../../../ledger/import/take.js";
import { findPerson } from "../../../ledger/people.js";
import { type LedgerRefusal, refuse, type Verdict } from "../../../ledger/refusals.js";
import { parseRules } from "../../../rules/parse-rules.js";
import { nameKey, parseNewName } from "../../../rules/players.js";
import { PRESET_NAMES, PRESETS } from "../../../rules/presets.js";
import { ok, type Result } from "../../../rules/result.js";
import { batched } from "../../log/batch.js";
import { threadPool } from "../../threads.js";
import { type Call, NO_CONTENT, type Routes, read } from "../call.js";
import type { Work } from "../open-group.js";

const WORKER = new URL("../sheet-worker.js", import.meta.url).href;
/** About what a game takes on the disk. */
const BYTES_A_GAME = 1400;
const READING_SECONDS = 120;
/** Files that wait for their turn are held in memory. */
const MOST_WAITING = 4;

const answer = v.union([whole, v.pipe(v.string(), checked(parseNewName))]);
const importQuery = v.object({
  preset: v.optional(v.picklist(PRESET_NAMES), "classic"),
  rules: v.optional(v.pipe(v.string(), v.parseJson(), checked(parseRules))),
  dates: v.optional(v.picklist(["dmy", "mdy"])),
  zone: v.optional(v.pipe(v.string(), v.check(isZone, "expected a zone such as Europe/Paris"))),
  who: v.optional(v.pipe(v.string(), v.parseJson(), v.record(v.string(), answer)), "{}"),
  preview: v.optional(v.picklist(["true", "false"])),
});
const undoBody = v.object({ batch: v.pipe(v.string(), v.maxLength(100)) });

function isZone(zone: string): boolean {
  return IANAZone.isValidZone(zone);
}

async function readInThread(call: Call, options: SheetOptions): Promise<Verdict<SheetGames>> {
  const thread = threadPool(1, WORKER, (error) => call.request.log.error(error));
  const late = AbortSignal.timeout(READING_SECONDS * 1000);
  try {
    const task = [call.body ?? new Uint8Array(), options];
    const sheet = await thread.run<Result<SheetGames, SheetFault>>(task, late);
    if (sheet.ok) return sheet;
    const { error: fault } = sheet;
    if (fault.code === "too-large") return refuse("too-large", { fault, limit: fault.limit });
    return refuse("bad-spreadsheet", { fault, row: fault.row, sheet: fault.sheet });
  } catch (error) {
    const isHeavy = (error as { code?: string }).code === "ERR_WORKER_OUT_OF_MEMORY";
    if (!late.aborted && !isHeavy) throw error;
    const within = isHeavy ? "this server's memory" : `the limit of ${READING_SECONDS} s`;
    return refuse("bad-spreadsheet", { detail: `within ${within}: send it in parts` });
  } finally {
    await thread.close();
  }
}

/** A group as a ledger that a request changes. `refused` gains each refusal. */
function changing(
  { access }: Call,
  [ledger, admit]: Parameters<Work<unknown>>,
  refused: LedgerRefusal[],
): Changing {
  const stamp = { at: new Date().toISOString(), role: access.role };
  return {
    ledger,
    make(change) {
      const verdict = admit(Object.assign({}, change, stamp) as Asked);
      if (!verdict.ok) refused.push(verdict.error);
    },
  };
}

async function importSheet(call: Call): Promise<Verdict<SheetImport>> {
  const query = parseShape(importQuery, call.request.query);
  if (!query.ok) return query;
  const { preset, rules = PRESETS[preset], dates, zone, who, preview } = query.value;
  const allowed = await read(call, (group) => (group.isClass ? refuse("not-in-class") : ok(null)));
  const verdict = allowed.ok ? await readInThread(call, { rules, dates, zone }) : allowed;
  if (!verdict.ok) return verdict;
  const sheet = verdict.value;
  const answers = new Map(Object.entries(who).map(([name, it]) => [nameKey(name), it]));
  const whoIsWho = new Map(
    sheet.people.flatMap(({ id, name }) => {
      const given = answers.get(nameKey(name));
      return given === undefined ? [] : [[id, given] as const];
    }),
  );
  const bytes = sheet.games.length * BYTES_A_GAME;
  if (preview !== "true" && !(await call.groups.hasRoom({ bytes }))) return refuse("server-full");

  return call.groups.askAll<SheetImport>(call.access, function* (group, admit) {
    if ([...whoIsWho.values()].some((it) => typeof it === "number" && !findPerson(group, it)))
      return refuse("not-found", { detail: "person" });
    if (preview === "true") return ok(forecast(group, sheet, whoIsWho));
    const [batch, refused] = [randomUUID(), [] as LedgerRefusal[]];
    const taken: Taken = { added: 0, known: 0, corrected: [], joined: [] };
    for (const { row, sheet: name } of takingInSheet(
      changing(call, [group, admit], refused),
      sheet,
      whoIsWho,
      batch,
      taken,
    )) {
      if (refused.length > 0) return refuse(refused[0].code, { ...refused[0], row, sheet: name });
      yield;
    }
    const { added, known, corrected } = taken;
    return ok({ added, skipped: known, corrected: corrected.length, batch });
  });
}

let waiting = 0;
/** One at a time, since each takes a thread and much memory. */
const importInTurn = batched(1, ([call]: Call[]) => Promise.allSettled([importSheet(call)]));

export const SPREADSHEETS: Routes<"POST api/group/results.csv" | "POST api/group/undo"> = {
  "POST api/group/results.csv": [
    "organiser",
    async (call) => {
      if (waiting > MOST_WAITING) return refuse("import-under-way");
      waiting++;
      const outcome = await importInTurn(call);
      waiting--;
      return outcome.status === "fulfilled" ? outcome.value : Promise.reject(outcome.reason);
    },
  ],
  "POST api/group/undo": [
    "organiser",
    async (call) => {
      const body = parseShape(undoBody, call.body);
      if (!body.ok) return body;
      return call.groups.askAll(call.access, function* (group, admit) {
        const refused: LedgerRefusal[] = [];
        const joined = onlyImported(group, body.value.batch);
        yield takeOut(changing(call, [group, admit], refused), body.value.batch, joined);
        return refused.length > 0 ? refuse(refused[0].code, refused[0]) : NO_CONTENT;
      });
    },
  ],
};
