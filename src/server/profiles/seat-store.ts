import { sql } from "kysely";
import type { Holdings } from "../../profile/api.js";
import { digestOf } from "../../record/digest.js";
import { tidyCode } from "../../table/codes.js";
import type { Connection } from "../log/sql-logs.js";
import { among, select } from "./rows.js";

/** A profile, and which of its devices is asking. */
interface Sitter {
  readonly id: string;
  readonly device: string;
}

/** The seats that devices have handed to their profiles. */
export class SeatStore {
  readonly #on: Connection;

  constructor(on: Connection) {
    this.#on = on;
  }

  /** The latest first. */
  of({ id }: Sitter): Promise<{ code: string }[]> {
    return select(
      this.#on,
      ["code"],
      sql`box_profile_seats where profile = ${id}
        group by box_profile_seats.code order by max(added) desc`,
    );
  }

  /** Gives how many it took: only tokens that have sat there, so that this tells nobody which codes exist. */
  async keep({ id, device }: Sitter, seats: Holdings["seats"] = []): Promise<number> {
    let kept = 0;
    for (const { code, token } of seats) {
      const { rows } = await sql`
        insert into box_profile_seats (code, digest, profile, device, added)
        select code, secret, ${id}, ${device}, time from box_entries
        where code = ${tidyCode(code)} and secret = ${digestOf(token)} limit 1
        on conflict (digest, code) do update set profile = excluded.profile, device = excluded.device
        where box_profile_seats.device is not null returning 1`.execute(this.#on.db);
      kept += rows.length;
    }
    return kept;
  }

  async drop({ id }: Sitter, code: string): Promise<void> {
    await sql`update box_profile_seats set profile = null
      where profile = ${id} and code = ${code}`.execute(this.#on.db);
  }

  /** The token digests that a caller may act as at a table, the likeliest first. None, if its token is shut out. */
  async keysAt(code: string, sent: string, profile: Sitter | null): Promise<string[]> {
    const rows = await select(
      this.#on,
      ["digest", "profile", "device"],
      sql`box_profile_seats where code = ${code} and (digest = ${sent} or profile = ${profile?.id ?? ""})
        order by added desc`,
    );
    const own = rows.filter((row) => row.profile === profile?.id);
    // Two who played each other and then merged their profiles each keep their seat.
    own.sort((a, b) => Number(b.device === profile?.device) - Number(a.device === profile?.device));
    const isShutOut = rows.some(({ digest, device }) => digest === sent && !device);
    return [...own.map(({ digest }) => digest), ...(isShutOut ? [] : [sent])];
  }

  /** Those of these token digests that were handed over by a device that is signed out. */
  shutOut(digests: readonly string[]): Promise<Set<string>> {
    return among(this.#on, "digest", digests, sql`box_profile_seats where device is null`);
  }
}
