// A group's screen has a key of its own, which watches and opens a sealed copy of the member key.
// It works for as long as the member and watch keys that it was made under.
import { randomInt } from "node:crypto";
import { sql } from "kysely";
import { SCREEN_CODE } from "../../group/limits.js";
import { digestOf } from "../../record/digest.js";
import type { Connection } from "../log/sql-logs.js";
import { keyOfCode, seal, unsealed } from "../seal.js";

export class ScreenStore {
  readonly #on: Connection;

  constructor(on: Connection) {
    this.#on = on;
  }

  /** Gives the screen's key, and a new code for it. Null if the member key has been replaced. */
  async offer(memberKey: string, invites: boolean): Promise<{ key: string; code: string } | null> {
    const { db } = this.#on;
    const member = digestOf(memberKey);
    const { rows } = await sql<{ watch: string }>`
      select watch from box_groups where member = ${member}`.execute(db);
    if (rows.length === 0) return null;
    const [{ watch }] = rows;
    // The same each time, so that opening one screen closes no other.
    const key = digestOf(`shut-the-box-screen-1 ${memberKey} ${watch}`).slice(0, 32);
    const code = String(randomInt(10 ** SCREEN_CODE.digits)).padStart(SCREEN_CODE.digits, "0");
    const opener = await keyOfCode(code);
    const invitation = invites ? seal(memberKey, key) : "";
    const stored = await sql`
      insert into box_screens (group_id, digest, made_under, invitation, code, sealed, offered)
      select id, ${digestOf(key)}, member || watch, ${invitation}, ${digestOf(opener)},
        ${seal(key, opener)}, ${sql.lit(Date.now())}
      from box_groups where member = ${member} and watch = ${watch}
      on conflict (group_id) do update set digest = excluded.digest, made_under = excluded.made_under,
        invitation = excluded.invitation, code = excluded.code, sealed = excluded.sealed,
        offered = excluded.offered
      returning 1`.execute(db);
    return stored.rows.length > 0 ? { key, code } : null;
  }

  /** Uses up a code, and gives its screen's key. */
  async take(code: string): Promise<string | null> {
    const opener = await keyOfCode(code);
    const { rows } = await sql<{ sealed: string }>`
      update box_screens set code = null
      where code = ${digestOf(opener)} and offered > ${Date.now() - SCREEN_CODE.minutes * 60_000}
      returning sealed`.execute(this.#on.db);
    return rows.length > 0 ? unsealed(rows[0].sealed, opener) : null;
  }

  /** The digest of the watch key that a screen's key stands for. */
  async find(digest: string): Promise<{ watch: string; invitation: string } | null> {
    const { rows } = await sql<{ watch: string; invitation: string }>`
      select watch, invitation from box_screens join box_groups on id = group_id
      where digest = ${digest} and made_under = member || watch`.execute(this.#on.db);
    return rows[0] ?? null;
  }
}
