import { randomUUID } from "node:crypto";
import pg from "pg";
import { batched } from "../log/batch.js";
import { CHANNEL } from "./migrations/index.js";
import type { Bulletin, Listener, Notifier } from "./store.js";

const RETRY_MS = 500;
const BULLETINS_A_QUERY = 200;

/** Bulletins over LISTEN and NOTIFY, on a connection that is opened again whenever it fails. */
export class PostgresNotifier implements Notifier {
  readonly #config: pg.ClientConfig;
  readonly #self = randomUUID();
  #client: pg.Client | null = null;
  #listener: Listener | null = null;
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;
  #sent = 0;

  // Sending on the listening connection also finds out when that has silently died.
  readonly #send = batched(BULLETINS_A_QUERY, async (payloads: string[]) => {
    const client = this.#client;
    await client
      ?.query("select pg_notify($1, payload) from unnest($2::text[]) payload", [CHANNEL, payloads])
      .catch((error) => this.#drop(client, error));
    return payloads;
  });

  constructor(config: pg.ClientConfig) {
    this.#config = config;
  }

  async connect(): Promise<void> {
    const client = new pg.Client(this.#config);
    client.on("error", (error) => this.#drop(client, error));
    client.on("notification", ({ payload }) => this.#hear(payload ?? ""));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      void client.end();
      throw error;
    }
    if (this.#isClosed) return client.end();
    this.#client = client;
    this.#listener?.resumed();
  }

  listen(listener: Listener): void {
    this.#listener = listener;
  }

  tell(bulletin: Bulletin): void {
    // PostgreSQL drops the second of two equal bulletins in a commit, so each has its own number.
    void this.#send(JSON.stringify({ ...bulletin, sender: this.#self, number: this.#sent++ }));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    await this.#send(JSON.stringify({ kind: "alive", sender: this.#self }));
    const client = this.#client;
    this.#client = null;
    await client?.end();
  }

  #hear(payload: string): void {
    try {
      const { sender = "", number: _, ...bulletin } = JSON.parse(payload);
      if (sender !== this.#self) this.#listener?.hear(bulletin, sender);
    } catch (error) {
      // Anyone with access to the database can send any text on the channel.
      if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
    }
  }

  #drop(client: pg.Client, cause: unknown): void {
    if (this.#client !== client) return;
    this.#client = null;
    void client.end();
    this.#listener?.lost(cause);
    this.#connectLater();
  }

  #connectLater(): void {
    if (this.#isClosed) return;
    const failed = (cause: unknown): void => {
      this.#listener?.lost(cause);
      this.#connectLater();
    };
    this.#retry = setTimeout(() => this.connect().catch(failed), RETRY_MS);
  }
}
