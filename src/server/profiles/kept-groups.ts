import { sql } from "kysely";
import {
  type Holdings,
  type KeptGroup,
  PROFILE_LIMITS,
  type ProfileView,
} from "../../profile/api.js";
import { digestOf } from "../../record/digest.js";
import type { Connection } from "../log/sql-logs.js";
import { seal, unsealed } from "../seal.js";
import { GroupStore } from "../store/group-store.js";
import { ProfileRefusal } from "./refusals.js";
import { select } from "./rows.js";

type Offered = Omit<KeptGroup, "person"> & { person?: KeptGroup["person"] };

type Memberships = Pick<ProfileView, "groups" | "forgotten">;

interface Owner {
  readonly id: string;
  readonly secret: string;
}

/** One profile's groups, sealed under its secret. Change them only while the profile is locked. */
export class KeptGroups {
  readonly #on: Connection;
  readonly #owner: Owner;

  constructor(on: Connection, owner: Owner) {
    this.#on = on;
    this.#owner = owner;
  }

  async read(): Promise<Memberships> {
    const { id, secret } = this.#owner;
    const [row] = await select(this.#on, ["memberships"], sql`box_profiles where id = ${id}`);
    if (!row) throw new ProfileRefusal("unavailable");
    return JSON.parse(unsealed(row.memberships, secret));
  }

  /** Gives how many of the keys work. */
  async keep(groups: Holdings["groups"] = []): Promise<number> {
    const working: Offered[] = [];
    for (const { key, person } of groups) {
      const access = await new GroupStore(this.#on).find(digestOf(key));
      if (access && access.role !== "watch")
        working.push({ id: access.id, key, role: access.role, person });
    }
    if (working.length > 0) await this.#add(working);
    return working.length;
  }

  /** Takes in those of a profile that is merged into this one. */
  join({ groups, forgotten }: Memberships): Promise<void> {
    return this.#add(
      groups.map((group) => ({ ...group, person: group.person ?? undefined })),
      forgotten,
    );
  }

  async drop(group: string): Promise<void> {
    const { groups, forgotten } = await this.read();
    const others = groups.filter(({ id }) => id !== group);
    if (others.length < groups.length) await this.#write(others, [group, ...forgotten]);
  }

  /** Of two keys to one group, it keeps the one that opens more. */
  async #add(offered: Offered[], alsoForgotten: string[] = []): Promise<void> {
    const store = new GroupStore(this.#on);
    const worth = async ({ key }: Offered): Promise<number> =>
      ["member", "organiser"].indexOf((await store.find(digestOf(key)))?.role ?? "");
    let { groups, forgotten } = await this.read();
    for (const group of [...offered].reverse()) {
      const known = groups.find(({ id }) => id === group.id);
      const best = known && (await worth(known)) > (await worth(group)) ? known : group;
      const person = group.person === undefined ? (known?.person ?? null) : group.person;
      groups = [{ ...best, person }, ...groups.filter((other) => other !== known)];
    }
    await this.#write(groups, [...forgotten, ...alsoForgotten]);
  }

  async #write(groups: KeptGroup[], everForgotten: string[]): Promise<void> {
    if (groups.length > PROFILE_LIMITS.groups) throw new ProfileRefusal("too-many-groups");
    const { id, secret } = this.#owner;
    const forgotten = everForgotten
      .filter((one) => !groups.some((group) => group.id === one))
      .slice(0, PROFILE_LIMITS.groups);
    const sealed = seal(JSON.stringify({ groups, forgotten }), secret);
    await sql`update box_profiles set memberships = ${sealed} where id = ${id}`.execute(
      this.#on.db,
    );
  }
}
