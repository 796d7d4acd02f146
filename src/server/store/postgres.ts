import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { migrate, type Schema } from "./migrations.js";
import { PostgresNews } from "./postgres-news.js";
import { sqlLogs } from "./sql-logs.js";
import type { Store } from "./store.js";

const PATIENCE_MS = 5000;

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
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  const news = new PostgresNews(config);
  try {
    await migrate(db, "postgres");
    await news.connect();
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return {
    ...sqlLogs(db),
    listen: (listener) => news.listen(listener),
    tell: (notice) => news.tell(notice),
    close: async () => void (await Promise.all([news.close(), db.destroy()])),
  };
}
