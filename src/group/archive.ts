// The file that holds a whole group: its log, a line for each entry, without its keys and profiles.
import * as v from "valibot";
import { parseShape, timeSchema } from "../ledger/changes.js";
import { refuse, type Verdict } from "../ledger/refusals.js";
import { GROUP_FORMAT } from "../record/saved-files.js";
import { type Asked, EVENT_TYPES, parseEvent, roleSchema } from "./events.js";
import { admit, type LogEntry } from "./log.js";
import type { Group } from "./state.js";

/** Version 1 has no ids with its names, which are then matched as those of a request are. */
export const ARCHIVE_VERSION = 2;

export const ARCHIVE_START = `{"format":"${GROUP_FORMAT}","version":${ARCHIVE_VERSION},"entries":[`;
export const ARCHIVE_END = "\n]}\n";

/** No text can pass for this field, since its quotes would be escaped. */
const PROFILES = /,"profiles":\[[^\]]*\]/;

export function archiveLine({ position, event, record, bytes }: Omit<LogEntry, "summary">): string {
  if (bytes === 0) return "";
  const line = record ? `${event.slice(0, -1)},"record":${record}}` : event.replace(PROFILES, "");
  return `${position > 1 ? "," : ""}\n${line}`;
}

const headSchema = v.object({ type: v.picklist(EVENT_TYPES), at: timeSchema, role: roleSchema });

export function parseLine(line: unknown): Verdict<Asked> {
  const head = parseShape(headSchema, line);
  if (!head.ok) return head;
  const { type, ...stamp } = head.value;
  return parseEvent(type, stamp, { ...(line as object), profiles: undefined });
}

export function admitLine(group: Group, line: unknown): Verdict<LogEntry | null> {
  const isFounding = v.is(v.object({ type: v.literal("founded") }), line);
  if (group.revision === 0 && !isFounding) return refuse("not-an-export");
  const event = parseLine(line);
  return event.ok ? admit(group, event.value, "file") : event;
}
