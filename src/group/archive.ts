// The file that holds a whole group: its log, a line for each entry, without its keys.
import * as v from "valibot";
import { parseShape, timeSchema } from "../ledger/changes.js";
import { legal, refuse, type Verdict } from "../ledger/refusals.js";
import { parseJsonFile } from "../record/json-file.js";
import { GROUP_FORMAT } from "../record/saved-files.js";
import { fail, ok } from "../rules/result.js";
import { isObject, isWholeIn } from "../rules/unchecked.js";
import { EVENT_TYPES, parseEvent, roleSchema } from "./events.js";
import { GROUP_LIMITS } from "./limits.js";
import { admit, type LogEntry } from "./log.js";
import { emptyGroup, type Group } from "./state.js";

/** Version 1 has no ids with its names, which are then matched as those of a request are. */
const VERSION = 2;

export const ARCHIVE_START = `{"format":"${GROUP_FORMAT}","version":${VERSION},"entries":[`;
export const ARCHIVE_END = "\n]}\n";

export function archiveLine({ position, event, record, bytes }: Omit<LogEntry, "summary">): string {
  if (bytes === 0) return "";
  const line = record ? `${event.slice(0, -1)},"record":${record}}` : event;
  return `${position > 1 ? "," : ""}\n${line}`;
}

const headSchema = v.object({ type: v.picklist(EVENT_TYPES), at: timeSchema, role: roleSchema });

export function admitLine(group: Group, line: unknown): Verdict<LogEntry | null> {
  const head = parseShape(headSchema, line);
  if (!head.ok) return head;
  const { type, ...stamp } = head.value;
  if (group.revision === 0 && type !== "founded") return refuse("not-an-export");
  const event = parseEvent(type, stamp, line);
  return event.ok ? admit(group, event.value, "file") : event;
}

/** Checks every entry as if it had just been asked for. One that is refused refuses the file. */
export function readArchive(file: string | Uint8Array): Verdict<LogEntry[]> {
  const json = legal(parseJsonFile(file, GROUP_LIMITS.bytes));
  if (!json.ok) return json;
  const { format, version, entries } = isObject(json.value)
    ? json.value
    : ({} as Record<string, unknown>);
  if (String(format).toLowerCase() !== GROUP_FORMAT || !isWholeIn(version, 1, Infinity)) {
    return refuse("not-an-export");
  }
  if (version > VERSION) return legal(fail({ code: "newer-version", version }));
  if (!Array.isArray(entries) || entries.length === 0) return refuse("not-an-export");

  const group = emptyGroup();
  const log: LogEntry[] = [];
  for (const [index, line] of entries.entries()) {
    const entry = admitLine(group, line);
    if (!entry.ok) return refuse(entry.error.code, { ...entry.error, entry: index + 1 });
    if (entry.value) log.push(entry.value);
  }
  return ok(log);
}
