import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import type { HistoryChange, HistoryPart, LoggedFact } from "../../profile/history.js";
import { bytesOf, countInPart, HISTORY_LIMITS } from "../../profile/history.js";
import { type Connection, inTransaction, type Layout, SqlLogs } from "../log/sql-logs.js";
import { decoded, type Text, textColumn } from "../log/text-column.js";
import { ProfileRefusal } from "./refusals.js";

interface Row {
  readonly position: number;
  readonly name: string;
  readonly author: string;
  readonly bytes: number;
  readonly fact: string;
}

const HISTORIES: Layout<Row> = {
  kind: "history",
  heads: { table: "box_histories", id: "profile" },
  entries: { table: "box_history_facts", id: "profile" },
  columns: { name: "text", author: "text", bytes: "number", fact: "text" },
};

const FACTS_A_READ = 500;
/** A device that has missed more writes than this joins anew. */
const KEPT_STAMPS = 10_000;

const newName = (): string => randomBytes(8).toString("hex");

interface Head {
  readonly edition: string;
  readonly revision: number;
  readonly bytes: number;
}

async function headOf({ db, dialect }: Connection, profile: string): Promise<Head | undefined> {
  const { rows } = await sql<Omit<Head, "edition"> & { edition: Text }>`
    select ${textColumn(dialect, "edition")} as edition, revision, bytes
    from box_histories where profile = ${profile}`.execute(db);
  return rows[0] && { ...rows[0], edition: decoded(rows[0].edition) };
}

async function lockedHead(transaction: Connection, profile: string): Promise<Head | undefined> {
  await new SqlLogs(transaction, HISTORIES).lock(profile, "revision");
  return headOf(transaction, profile);
}

async function setHead({ db }: Connection, profile: string, head: Head): Promise<void> {
  await sql`
    insert into box_histories (profile, edition, revision, bytes)
    values (${profile}, ${head.edition}, ${head.revision}, ${head.bytes}) on conflict (profile)
    do update set edition = excluded.edition, revision = excluded.revision, bytes = excluded.bytes`.execute(
    db,
  );
}

/** The latest write's stamp, or with `wanted` that one. Empty if there is none. */
async function stampOf(
  { db, dialect }: Connection,
  profile: string,
  wanted?: string,
): Promise<string> {
  const which = wanted ? sql`and stamp = ${String(wanted).replace(/\W/g, "?")}` : sql``;
  const { rows } = await sql<{ found: Text }>`
    select ${textColumn(dialect, "stamp")} as found from box_history_stamps
    where profile = ${profile} ${which} order by position desc limit 1`.execute(db);
  return decoded(rows[0]?.found ?? "");
}

async function addStamp({ db }: Connection, profile: string, position: number): Promise<void> {
  const own = sql`box_history_stamps where profile = ${profile}`;
  await sql`insert into box_history_stamps (profile, position, stamp)
    values (${profile}, ${position}, ${newName()})`.execute(db);
  await sql`delete from ${own} and position <= (
    select position from ${own} order by position desc limit 1 offset ${sql.lit(KEPT_STAMPS)})`.execute(
    db,
  );
}

/** In the transaction that merges two profiles, puts one's log at the end of the other's. */
export async function mergeHistories(
  transaction: Connection,
  from: string,
  into: string,
): Promise<void> {
  const moved = await lockedHead(transaction, from);
  if (!moved) return;
  const { edition, revision = 0, bytes = 0 } = (await lockedHead(transaction, into)) ?? {};
  await setHead(transaction, into, {
    edition: edition ? `${edition}.${moved.edition}` : moved.edition,
    revision: revision + moved.revision,
    bytes: bytes + moved.bytes,
  });
  for (const table of ["box_history_facts", "box_history_stamps"]) {
    await sql`
      update ${sql.table(table)} set profile = ${into}, position = position + ${revision}
      where profile = ${from}`.execute(transaction.db);
  }
}

/** Each profile's History. None stays in memory. Any method rejects while the database is away. */
export class HistoryStore {
  readonly #on: Connection;
  readonly #logs: SqlLogs<Row>;

  constructor(on: Connection) {
    this.#on = on;
    this.#logs = new SqlLogs(on, HISTORIES);
  }

  async begin(profile: string): Promise<void> {
    await this.#logs.create(profile, {
      edition: newName(),
      revision: 0,
      bytes: 0,
    });
  }

  remove(profile: string): Promise<void> {
    return this.#logs.remove(profile);
  }

  /** The facts after a position. There are none for a reader who asks for another edition. */
  async read(profile: string, wanted?: string, after = 0, seen = ""): Promise<HistoryPart> {
    const { edition = null, revision = 0 } = (await headOf(this.#on, profile)) ?? {};
    const facts = edition === wanted && after < revision ? await this.#facts(profile, after) : [];
    // Read last, so that it is no older than any of the facts.
    const stamp = await stampOf(this.#on, profile);
    const isRewound = !!seen && seen !== stamp && !(await stampOf(this.#on, profile, seen));
    return { edition, facts, end: revision, stamp, isRewound };
  }

  async #facts(profile: string, after: number): Promise<LoggedFact[]> {
    const sizes = await this.#logs.reader("bytes")(profile, after + 1, FACTS_A_READ);
    const count = countInPart(sizes.map(({ bytes }) => bytes));
    const rows = await this.#logs.reader("author", "fact")(profile, after + 1, count);
    return rows.map(({ position, author, fact }) => ({
      position,
      by: author,
      fact: JSON.parse(fact),
    }));
  }

  /** Each fact replaces the one with its key, so a deleted game leaves no record. */
  async add(
    profile: string,
    { result, seen, stamp, by, facts }: Omit<HistoryChange, "type" | "change">,
  ): Promise<void> {
    const rows = facts.map(
      (fact, index): Row => ({
        position: seen + index + 1,
        name: JSON.stringify(fact[0]),
        author: by,
        bytes: bytesOf(fact),
        fact: JSON.stringify(fact),
      }),
    );
    const added = rows.reduce((sum, { bytes }) => sum + bytes, 0);
    if (added > HISTORY_LIMITS.partBytes)
      throw new ProfileRefusal("too-large", `${HISTORY_LIMITS.partBytes} bytes at a time`);
    await inTransaction(this.#on, async (transaction) => {
      const head = await lockedHead(transaction, profile);
      if (head?.edition !== result || head.revision !== seen) throw new ProfileRefusal("stale");
      if (stamp && stamp !== (await stampOf(transaction, profile)))
        throw new ProfileRefusal("stale");
      const replaced = sql`
        box_history_facts where profile = ${profile} and name in (${sql.join(rows.map(({ name }) => name))})`;
      const old = await sql<{ bytes: number | string | null }>`
        select sum(bytes) as bytes from ${replaced}`.execute(transaction.db);
      const bytes = head.bytes + added - Number(old.rows[0].bytes);
      if (bytes > Math.max(head.bytes, HISTORY_LIMITS.bytes)) {
        throw new ProfileRefusal("too-large", `${HISTORY_LIMITS.bytes} bytes in all`);
      }
      await sql`delete from ${replaced}`.execute(transaction.db);
      await new SqlLogs(transaction, HISTORIES).replace(profile, rows);
      await setHead(transaction, profile, { ...head, revision: seen + rows.length, bytes });
      await addStamp(transaction, profile, seen + rows.length);
    });
  }
}
