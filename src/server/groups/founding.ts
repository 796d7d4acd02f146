import { randomUUID } from "node:crypto";
import type { Keys } from "../../group/api.js";
import type { LogEntry } from "../../group/log.js";
import { refuse, type Verdict } from "../../ledger/refusals.js";
import { ok } from "../../rules/result.js";
import { ENTRIES_A_COMMIT } from "../log/log.js";
import type { GroupStore } from "../store/group-store.js";
import { newKeys, storedKeys } from "./keys.js";

/** Stores a new group with this log. Nobody has its keys until all of it is there. */
export async function foundGroup(
  store: GroupStore,
  limit: number,
  log: readonly LogEntry[],
): Promise<Verdict<Keys>> {
  const [id, keys] = [randomUUID(), newKeys()];
  if (!(await store.create(id, storedKeys(keys), Date.now(), limit))) {
    return refuse("too-many-groups", { limit });
  }
  try {
    for (let done = 0; done < log.length; done += ENTRIES_A_COMMIT) {
      await store.locked(id, (group) => group.append(log.slice(done, done + ENTRIES_A_COMMIT)));
    }
  } catch (error) {
    await store.remove(id);
    throw error;
  }
  return ok(keys);
}
