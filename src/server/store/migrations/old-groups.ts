// Before migration 004 a group's entries had names without ids. Each such group is replayed once.
import { sql } from "kysely";
import { admitLine } from "../../../group/archive.js";
import { withDrawn } from "../../../group/changes.js";
import type { Asked } from "../../../group/events.js";
import { type LogEntry, load } from "../../../group/log.js";
import { emptyGroup, type Group } from "../../../group/state.js";
import { findResult, lastChange } from "../../../ledger/ledger.js";
import { seatingFor } from "../../../ledger/people.js";
import type { SeatSummary } from "../../../ledger/summary.js";
import type { GameRecord } from "../../../record/record.js";
import { DamagedLog, ENTRIES_A_COMMIT, pagesOf } from "../../log/log.js";
import { type Connection, inTransaction, SqlLogs } from "../../log/sql-logs.js";
import { decoded, type Text, textColumn } from "../../log/text-column.js";
import { GROUPS } from "../group-log.js";

/** Undefined for text that is missing or damaged. */
function parsed(text: string | null): object | undefined {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** A result whose record is damaged has counted by its summary all along, and goes on doing so. */
function withoutRecord(group: Group, old: LogEntry): LogEntry {
  const [event, { dailyTry, ...summary }] = [JSON.parse(old.event), JSON.parse(old.summary ?? "")];
  const record = { players: summary.seats } as GameRecord;
  const result = event.type === "corrected" && findResult(group, event.result);
  const earlier = result ? lastChange(result).game.seating : [];
  const given = withDrawn(group, { ...event, record } as Asked<"entered">).people;
  const people = seatingFor(group, record, given, earlier);
  if (!people.ok) throw new Error(people.error.code);
  const seats = summary.seats.map((seat: Partial<SeatSummary>) => ({
    ...seat,
    scored: seat.scored ?? seat.total,
  }));
  return {
    ...old,
    event: JSON.stringify({ ...event, people: people.value }),
    summary: JSON.stringify({ boxShut: false, print: "", daily: dailyTry?.day, ...summary, seats }),
  };
}

/** Applies an entry, and gives it in the present format. It throws if the entry is damaged. */
function replay(group: Group, old: LogEntry): LogEntry {
  if (old.position !== group.revision + 1) throw new Error("the log has a gap");
  // What was stored stays, even if ids take it past the limit of size.
  group.bytes = 0;
  const line = { ...parsed(old.event), record: parsed(old.record) };
  const admitted = old.bytes > 0 ? admitLine(group, line) : null;
  if (admitted?.ok && admitted.value) return admitted.value;
  const entry = old.summary ? withoutRecord(group, old) : old;
  load(group, entry);
  return entry;
}

/** Replays as far as the log can be read, and gives the last position replayed. */
async function replayGroup(groups: SqlLogs<LogEntry>, id: string, size: number): Promise<number> {
  const group = emptyGroup();
  const read = groups.reader("bytes", "event", "summary", "record");
  try {
    for await (const page of pagesOf(read, id, 1, size)) {
      const entries: LogEntry[] = [];
      try {
        for (const old of page) entries.push(replay(group, old));
      } catch {
        // The group is refused at this entry when it is opened.
      }
      await groups.replace(id, entries);
      if (entries.length < page.length) return entries.length + page[0].position - 1;
    }
    return group.revision;
  } catch (error) {
    if (!(error instanceof DamagedLog)) throw error;
    // One row that is not text fails its whole page.
    return size > 1 ? replayGroup(groups, id, 1) : group.revision;
  }
}

/**
 * One group at a time, each in a commit of its own. A damaged one stays on the list, so that the
 * start after its repair finishes it: replaying an entry again leaves it as it is.
 */
export async function replayOldGroups(on: Connection): Promise<void> {
  const { rows } = await sql<{ id: Text }>`
    select ${textColumn(on.dialect, "id")} as id from box_old_groups order by id`.execute(on.db);
  for (const id of rows.map((row) => decoded(row.id))) {
    await inTransaction(on, async (transaction) => {
      const { db } = transaction;
      const groups = new SqlLogs(transaction, GROUPS);
      const revision = await groups.lock(id, "revision");
      // Another process may have got here first.
      const claimed = await sql`delete from box_old_groups where id = ${id} returning 1`.execute(
        db,
      );
      if (claimed.rows.length === 0) return;
      if ((await replayGroup(groups, id, ENTRIES_A_COMMIT)) !== revision) {
        await sql`insert into box_old_groups values (${id})`.execute(db);
      }
    });
  }
}
