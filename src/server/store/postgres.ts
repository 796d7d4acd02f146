import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import type { Connection } from "../log/sql-logs.js";
import { ProfileStore } from "../profiles/profile-store.js";
import { PushStore } from "../push/push-store.js";
import { GroupStore } from "./group-store.js";
import { migrate } from "./migrations/index.js";
import { replayOldGroups } from "./migrations/old-groups.js";
import { PostgresNotifier } from "./postgres-notifier.js";
import { roomGauge, type Usage } from "./room-gauge.js";
import type { Store, StoreOptions } from "./store.js";
import { tableStore } from "./table-store.js";

const PATIENCE_MS = 5000;
/** A larger table is measured by a sample of this size. */
const SAMPLE_BYTES = 16_000_000;
/** About what a row takes in its page's list and in an index. */
const ROW_EXTRA_BYTES = 80;

/**
 * `query_timeout` only stops this process from waiting. These make the database give up first, so
 * that queries stuck behind a lock do not pile up until it has no connection left.
 */
const SERVER_TIMEOUTS = `set statement_timeout = ${PATIENCE_MS - 1000};
  set idle_in_transaction_session_timeout = ${PATIENCE_MS * 2}`;

/**
 * Never reuses a connection on which a query failed. After a timeout it may be dead, or inside a
 * transaction whose start came late, where a write would be acknowledged and never committed.
 */
function wary(pool: pg.Pool): PostgresPool {
  const prepared = new WeakSet<pg.PoolClient>();
  return {
    async connect() {
      const client = await pool.connect();
      let hasFailed = false;
      const query = (text: string, values?: unknown[]): Promise<unknown> =>
        client.query(text, values).catch((error: unknown) => {
          hasFailed = true;
          throw error;
        });
      const release = (): void => client.release(hasFailed);
      if (!prepared.has(client)) {
        await query(SERVER_TIMEOUTS).catch((error: unknown) => {
          release();
          throw error;
        });
        prepared.add(client);
      }
      return { query, release } as PostgresPoolClient;
    },
    end: () => pool.end(),
  };
}

/** Checks that the database will do, and gives the schema that the tables go into. */
async function checkDatabase(db: Kysely<unknown>): Promise<string> {
  const { rows } = await sql<{ schema: string | null; encoding: string }>`
    select current_schema() as schema, current_setting('server_encoding') as encoding`.execute(db);
  const [{ schema, encoding }] = rows;
  if (encoding !== "UTF8") {
    throw new Error(`its encoding is ${encoding}, and players' names need UTF8`);
  }
  if (schema === null) throw new Error("its search_path names no schema that exists");
  return schema;
}

/** Measures the rows, since PostgreSQL's files do not shrink when some are deleted. */
async function usage({ db }: Connection): Promise<Usage> {
  const tables = await sql<{ name: string; size: string }>`
    select relname as name, pg_table_size(oid) as size from pg_class
    where relkind = 'r' and relname ~ '^box_' and pg_table_is_visible(oid)`.execute(db);
  const sums = tables.rows.map(({ name, size }) => {
    const share = Math.min(1, SAMPLE_BYTES / Number(size));
    return sql`(select coalesce(sum(pg_column_size(t.*) + ${sql.lit(ROW_EXTRA_BYTES)}), 0) / ${sql.lit(share)}
      from ${sql.table(name)} t tablesample system (${sql.lit(share * 100)}) repeatable (0))`;
  });
  const { rows } = await sql<{ used: string }>`
    select ${sql.join(sums, sql` + `)} as used`.execute(db);
  return { used: Number(rows[0].used) };
}

function configOf(connectionString: string): pg.ClientConfig {
  return {
    connectionString,
    application_name: "shut-the-box",
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    keepAlive: true,
  };
}

export function visitPostgres(address: string): Connection {
  // A connection that breaks fails its query. Left without a listener, it would end the process.
  const pool = new pg.Pool(configOf(address))
    .on("error", () => {})
    .on("connect", (client) => client.on("error", () => {}));
  const db = new Kysely<unknown>({ dialect: new PostgresDialect({ pool: wary(pool) }) });
  return { db, dialect: "postgres" };
}

export async function openPostgres(address: string, { maxBytes }: StoreOptions): Promise<Store> {
  const on = visitPostgres(address);
  const { db } = on;
  const notifier = new PostgresNotifier(configOf(address));
  try {
    await migrate(db, "postgres", await checkDatabase(db));
    await replayOldGroups(on);
    await notifier.connect();
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return {
    ...tableStore(on),
    groups: new GroupStore(on),
    profiles: new ProfileStore(on),
    push: new PushStore(on),
    hasRoom: roomGauge(maxBytes, () => usage(on)),
    // PostgreSQL reuses the space of replaced rows by itself.
    scrub: async () => {},
    listen: (listener) => notifier.listen(listener),
    tell: (bulletin) => notifier.tell(bulletin),
    close: async () => void (await Promise.all([notifier.close(), db.destroy()])),
  };
}
