import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { migrate, type Schema } from "./migrations.js";
import { PostgresNotifier } from "./postgres-notifier.js";
import { sqlEventStore } from "./sql-events.js";
import type { Store } from "./store.js";

const PATIENCE_MS = 5000;

/**
 * Never reuses a connection on which a query failed. After a timeout it may be dead, or inside a
 * transaction whose start came late, where a write would be acknowledged and never committed.
 */
function wary(pool: pg.Pool): PostgresPool {
  return {
    async connect() {
      const client = await pool.connect();
      let hasFailed = false;
      const query = (text: string, values: unknown[]): Promise<unknown> =>
        client.query(text, values).catch((error: unknown) => {
          hasFailed = true;
          throw error;
        });
      return { query, release: () => client.release(hasFailed) } as PostgresPoolClient;
    },
    end: () => pool.end(),
  };
}

export async function openPostgres(connectionString: string): Promise<Store> {
  const config = {
    connectionString,
    application_name: "shut-the-box",
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    keepAlive: true,
  };
  // A connection that breaks fails its query. Left without a listener, it would end the process.
  const pool = new pg.Pool(config)
    .on("error", () => {})
    .on("connect", (client) => client.on("error", () => {}));
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool: wary(pool) }) });
  const notifier = new PostgresNotifier(config);
  try {
    await migrate(db, "postgres");
    await notifier.connect();
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return {
    ...sqlEventStore(db),
    listen: (listener) => notifier.listen(listener),
    tell: (notice) => notifier.tell(notice),
    close: async () => void (await Promise.all([notifier.close(), db.destroy()])),
  };
}
