// What a host does to groups. It asks only for columns that every release has, so that it never has to migrate.
import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Connection } from "../log/sql-logs.js";
import { decoded, type Text, textColumn } from "../log/text-column.js";

const ENTRIES_A_DELETION = 200;

export interface ListedGroup {
  readonly id: string;
  /** Null if the entry that names it is damaged. */
  readonly name: string | null;
  readonly lastUsed: string;
  readonly bytes: number;
}

function nameIn(event: Text | null): string | null {
  try {
    return JSON.parse(decoded(event ?? "")).name ?? null;
  } catch {
    return null;
  }
}

/** All the groups, or the one with an id. */
export async function listGroups(
  { db, dialect }: Connection,
  only?: string,
): Promise<ListedGroup[]> {
  const heads = await sql<{ id: Text; used: number | string }>`
    select ${textColumn(dialect, "id")} as id, used from box_groups
    where sealed <> '' and used > 0 and id = ${only ?? sql`id`} order by used desc`.execute(db);
  const groups: ListedGroup[] = [];
  // One by one, since PostgreSQL gives a query only a few seconds.
  for (const head of heads.rows) {
    const id = decoded(head.id);
    const { rows } = await sql<{ bytes: number | string; event: Text | null }>`
      select sum(bytes) as bytes, (
        select ${textColumn(dialect, "event")} from box_group_entries
        where group_id = ${id} and (position = 1 or event like '{"type":"named"%')
        order by position desc limit 1) as event
      from box_group_entries where group_id = ${id}`.execute(db);
    const lastUsed = new Date(Number(head.used)).toISOString().slice(0, 10);
    groups.push({ id, name: nameIn(rows[0].event), lastUsed, bytes: Number(rows[0].bytes) });
  }
  return groups;
}

/**
 * The group loses its keys at once. Its entries go a few at a time, which holds up nobody and needs
 * little disk. If that is cut short, the rest counts as unused for ever, and expires.
 */
export async function deleteGroup({ db }: Connection, id: string): Promise<void> {
  await sql`
    update box_groups
    set organiser = ${randomUUID()}, member = ${randomUUID()}, watch = ${randomUUID()}, used = 0
    where id = ${id}`.execute(db);
  for (let isLeft = true; isLeft; ) {
    const { numAffectedRows } = await sql`
      delete from box_group_entries where group_id = ${id} and position in (
        select position from box_group_entries where group_id = ${id}
        order by position desc limit ${ENTRIES_A_DELETION})`.execute(db);
    isLeft = Boolean(numAffectedRows);
  }
  await sql`delete from box_groups where id = ${id}`.execute(db);
}
