import { setImmediate as nextTurn } from "node:timers/promises";
import { type Kysely, sql } from "kysely";
import type { Role } from "../../ledger/ledger.js";
import { type Access, DamagedGroup, type GroupLog, type GroupStore } from "./group-store.js";
import type { Dialect, Schema } from "./migrations.js";
import { decoded, type Text, textColumn } from "./text-column.js";

function logOn(db: Kysely<Schema>, dialect: Dialect): GroupLog {
  return {
    async read(id, from, limit, column) {
      const { rows } = await sql<{
        position: number;
        bytes: number;
        event: Text;
        large: Text | null;
      }>`
        select position, bytes, ${textColumn(dialect, "event")} as event,
          ${textColumn(dialect, column)} as large
        from box_group_entries where group_id = ${id} and position >= ${from}
        order by position limit ${limit}`.execute(db);
      return rows.map(({ position, bytes, event, large }) => {
        try {
          const text = large && decoded(large);
          return { position, bytes, event: decoded(event), summary: text, record: text };
        } catch {
          throw new DamagedGroup(id, position);
        }
      });
    },
  };
}

async function find(db: Kysely<Schema>, dialect: Dialect, digest: string): Promise<Access | null> {
  const { rows } = await sql<{
    id: Text;
    sealed: Text;
    role: Role;
    revision: number;
    used: string;
  }>`
    select ${textColumn(dialect, "id")} as id, ${textColumn(dialect, "sealed")} as sealed,
      revision, used,
      case ${digest} when organiser then 'organiser' when member then 'member' else 'watch' end as role
    from box_groups where member = ${digest} or watch = ${digest} or organiser = ${digest}`.execute(
    db,
  );
  if (rows.length === 0) return null;
  const [{ id, sealed, used, ...rest }] = rows;
  return { ...rest, id: decoded(id), sealed: decoded(sealed), used: Number(used) };
}

/** The group store, in SQL that SQLite and PostgreSQL both speak. */
export function sqlGroupStore(db: Kysely<Schema>, dialect: Dialect): GroupStore {
  return {
    ...logOn(db, dialect),
    create: (id, keys, used, most) =>
      db.transaction().execute(async (transaction) => {
        const { groups } = await transaction
          .selectFrom("box_groups")
          .select(({ fn }) => fn.countAll().as("groups"))
          .executeTakeFirstOrThrow();
        if (Number(groups) >= most) return false;
        await transaction
          .insertInto("box_groups")
          .values({ id, ...keys, used, revision: 0 })
          .execute();
        return true;
      }),
    find: (digest) => find(db, dialect, digest),
    append: (id, decide) =>
      db.transaction().execute(async (transaction) => {
        // A SQLite transaction has locked the whole file already.
        const query = transaction.selectFrom("box_groups").select("revision").where("id", "=", id);
        const group = await (dialect === "postgres" ? query.forUpdate() : query).executeTakeFirst();
        if (!group) return false;
        const entries = await decide(group.revision, logOn(transaction, dialect));
        if (entries.length === 0) return true;
        const rows = entries.map((entry) => ({ group_id: id, ...entry }));
        await transaction.insertInto("box_group_entries").values(rows).execute();
        const revision = group.revision + entries.length;
        await transaction
          .updateTable("box_groups")
          .set({ revision })
          .where("id", "=", id)
          .execute();
        return true;
      }),
    async replaceKeys(id, sealed, keys) {
      const changed = await db
        .updateTable("box_groups")
        .set(keys)
        .where("id", "=", id)
        .where("sealed", "=", sealed)
        .returning("revision")
        .execute();
      return changed.length > 0;
    },
    async touch(id, used) {
      await db.updateTable("box_groups").set({ used }).where("id", "=", id).execute();
    },
    async remove(id) {
      await db.deleteFrom("box_groups").where("id", "=", id).execute();
    },
    // One at a time, so that a sweep never holds up play.
    async expire(before) {
      for (; ; await nextTurn()) {
        const { rows } = await sql`
          delete from box_groups where id in (select id from box_groups where used < ${before} limit 1)
          returning revision`.execute(db);
        if (rows.length === 0) return;
      }
    },
  };
}
