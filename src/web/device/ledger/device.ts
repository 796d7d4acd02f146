// The page's History and outbox. Once this is loaded, it saves and sends each game that finishes.
import { effect, type Signal, signal } from "@preact/signals";
import { type LedgerRefusal, refuse, type Verdict } from "../../../ledger/refusals.js";
import type { ResultView } from "../../../ledger/views.js";
import { ok } from "../../../rules/result.js";
import { request } from "../group/client.js";
import { membershipOf } from "../group/memberships.js";
import { savedGame } from "../local-game/saved-game.js";
import { askProfile, type ProfileError } from "../profile/client.js";
import { askToPersist } from "../storage/persistence.js";
import { warnNotSaving } from "../storage/stored.js";
import type { Outgoing } from "./database.js";
import { dropDeleted, lapsedBatches } from "./deletions.js";
import { finishGame } from "./finish.js";
import { Outbox } from "./outbox.js";
import { announce, connect, history, watch } from "./stored-history.js";
import { unsaved } from "./unsaved.js";

export { connect, history } from "./stored-history.js";
export { finish } from "./unsaved.js";

const RETRY_MS = 15_000;

async function deliver(
  group: string,
  change: Outgoing["change"],
): Promise<Verdict<ResultView | undefined>> {
  if (change.type === "kept") {
    return askProfile("POST api/profile/history", { body: change }).then(
      ok,
      ({ code }: ProfileError) =>
        refuse(
          code === "stale" || code === "too-large" || code === "server-full" ? code : "unavailable",
        ),
    );
  }
  const membership = membershipOf(group);
  if (!membership) return refuse("wrong-key");
  const body = { by: membership.person, ...change };
  return request(membership.key, "POST api/group/changes", { body }).then(
    ok,
    ({ refusal }: { refusal: LedgerRefusal }) => ({ ok: false, error: refusal }),
  );
}

export const outbox: Outbox = new Outbox(connect, deliver, () => announce("outbox"));

/** What the outbox holds, oldest first. */
export const waiting: Signal<Outgoing[]> = signal([]);

async function showWaiting(): Promise<void> {
  waiting.value = await outbox.waiting().catch(() => []);
}

let retry: ReturnType<typeof setTimeout> | undefined;

/** Sends what waits, and tries again later if a group is out of reach. */
export async function sendWaiting(): Promise<void> {
  await showWaiting();
  if (waiting.peek().length === 0) return;
  const outOfReach = await outbox.send().catch(() => new Set());
  clearTimeout(retry);
  if (outOfReach.size > 0) retry = setTimeout(sendWaiting, RETRY_MS);
  await showWaiting();
}

/** Saves the games that have finished. After a failure they stay noted, for the next try. */
export async function saveFinished(): Promise<void> {
  const games = unsaved.peek();
  if (games.length === 0) return;
  askToPersist();
  try {
    await history.change(async (changing) => {
      // Another tab may have come further down the same list.
      const last = games.findLastIndex(({ change }) => changing.ledger.changeIds.has(change));
      for (const { notedAt, ...game } of games.slice(last + 1)) {
        const isNew = !changing.ledger.resultsById.has(game.id);
        await finishGame(changing, isNew ? { ...game, playedAt: game.playedAt ?? notedAt } : game);
      }
    });
  } catch {
    return warnNotSaving();
  }
  unsaved.update((all) => all.filter((one) => !games.some(({ change }) => change === one.change)));
  void sendWaiting();
}

watch("outbox", showWaiting);
addEventListener("online", sendWaiting);
effect(() => void (unsaved.value.length > 0 && saveFinished()));
void sendWaiting();
// If storage is blocked or full, the next visit tries again.
lapsedBatches(connect)
  .then((lapsed) => dropDeleted(history, lapsed, savedGame.peek().id))
  .catch(() => undefined);
