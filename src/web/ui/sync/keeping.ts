// Whether this device keeps History with its profile, and when it asks and exchanges.
import { effect, untracked } from "@preact/signals";
import { gameOf, lastChange } from "../../../ledger/ledger.js";
import { continues } from "../../../profile/history.js";
import { say } from "../../../text/say.js";
import { addExtras, presentExtras } from "../../device/files/extras.js";
import { connect, history, outbox, saveFinished } from "../../device/ledger/device.js";
import { watch } from "../../device/ledger/stored-history.js";
import { attempt, notices, notify } from "../../device/notices.js";
import { isInvited } from "../../device/online/invitation.js";
import { renameInSettings } from "../../device/players/rename-player.js";
import { askProfile } from "../../device/profile/client.js";
import { ensureProfile, profile } from "../../device/profile/profile.js";
import { randomId } from "../../device/random.js";
import { consent } from "../../device/storage/backups.js";
import { bestScores } from "../../device/storage/best-scores.js";
import { dailySave, finishedTries, isFinished } from "../../device/storage/daily-tries.js";
import { invitationKey } from "../../device/storage/invitation-key.js";
import { solved } from "../../device/storage/solved-puzzles.js";
import { type Ends, exchange } from "../../device/sync/exchange.js";
import { inWorker } from "../../device/worker/client.js";
import { askWhoIsWho } from "../files/WhoIsWho.js";

const GAMES_BEFORE_ASKING = 3;
const RETRY_MS = 15_000;

const ENDS: Ends = {
  connect,
  outbox,
  agreed: () => consent.peek().agreed,
  read: (query) => askProfile("GET api/profile/history", { query }),
  reconcile: (read) => saveFinished().then(() => inWorker("reconcile", read)),
  askWhoIsWho: (asked) =>
    askWhoIsWho({ ...asked, text: say("history.keep.who"), button: say("history.keep.join") }),
  joinExtras(extras) {
    // A try that was left unfinished here gives way to the day's finished one.
    dailySave.update((save) => {
      const all = Object.entries(save.tries);
      const left = all.filter(([day]) => !(day in extras.daily) || isFinished(day, save.tries));
      return left.length < all.length ? { tries: Object.fromEntries(left), picked: [] } : save;
    });
    addExtras(extras);
    return presentExtras();
  },
  follow({ renames }) {
    // In two steps, since one person may have taken another's name.
    const meanwhile = renames.map(randomId);
    for (const [at, [from]] of renames.entries()) renameInSettings(from, meanwhile[at]);
    for (const [at, [, to]] of renames.entries()) renameInSettings(meanwhile[at], to);
  },
};

export async function startKeeping(): Promise<void> {
  await attempt(say("history.keep.failed"), async () => {
    notices.value = notices.peek().filter(({ action }) => action?.run !== startKeeping);
    await ensureProfile();
    const { edition } = await askProfile("PUT api/profile/history", {});
    consent.update(() => ({ agreed: edition, asked: edition }));
  });
}

export async function stopKeeping(): Promise<void> {
  await attempt(say("history.keep.failed"), async () => {
    await askProfile("DELETE api/profile/history", {});
    consent.update((latest) => ({ ...latest, agreed: null }));
  });
}

/** It waits behind any other notice. Dismissing it means no. */
function offer(edition: string): void {
  consent.update(() => ({ agreed: null, asked: edition }));
  const [text, label] = edition
    ? [say("history.keep.offerJoin"), say("history.keep.join")]
    : [say("history.keep.offer"), say("history.keep.yes")];
  notices.value = [{ text, stays: true, action: { label, run: startKeeping } }, ...notices.peek()];
}

/** The matches that a profile's tables have only just brought are not the device's own. */
async function hasOwnHistory(): Promise<boolean> {
  const { results, people } = await history.read();
  const hasGames = results.some((result) => {
    const { at, game } = lastChange(result);
    return game.ownSeat === undefined || Date.parse(at) < performance.timeOrigin;
  });
  const extras = Object.keys({ ...finishedTries(), ...solved.peek(), ...bestScores.peek() });
  return hasGames || extras.length > 0 || (results.length === 0 && people.size > 0);
}

let [hasPlayed, isToldFull] = [false, false];

async function considerAsking(): Promise<void> {
  const edition = profile.peek() && (await askProfile("GET api/profile/history", {})).edition;
  const { agreed, asked } = consent.peek();
  if (agreed) return;
  if (!edition) {
    if (asked !== null || !hasPlayed) return;
    if ((await history.read()).results.filter(gameOf).length < GAMES_BEFORE_ASKING) return;
    // A yes makes a profile, which may take an invitation.
    if (profile.peek() || (await isInvited(invitationKey.peek()))) offer("");
  } else if (asked === null && !(await hasOwnHistory())) {
    consent.update(() => ({ agreed: edition, asked: edition }));
  } else if (!continues(edition, asked)) offer(edition);
}

async function sync(): Promise<void> {
  if (!consent.peek().agreed) await considerAsking();
  const { agreed } = consent.peek();
  if (!agreed || profile.peek() === undefined) return;
  const outcome = profile.peek() ? await exchange(ENDS) : "ended";
  if (outcome === "done" || consent.peek().agreed !== agreed) return;
  if (outcome === "ended" || outcome === "cancelled") {
    consent.update((latest) => ({ ...latest, agreed: null }));
    if (outcome === "ended") notify({ text: say("history.keep.ended") });
    syncSoon();
  } else if (outcome !== "too-large" && outcome !== "server-full") throw new Error(outcome);
  else if (!isToldFull) {
    isToldFull = true;
    notify({ text: say("history.keep.full") });
  }
}

let [queue, isQueued] = [Promise.resolve(), false];
let retry: ReturnType<typeof setTimeout> | undefined;

/** One at a time, and only in a tab that is in view, since it may have a question. */
function syncSoon(): void {
  if (isQueued || document.hidden) return;
  isQueued = true;
  queue = queue.then(() => {
    isQueued = false;
    clearTimeout(retry);
    return sync().catch(() => {
      if (consent.peek().agreed) retry = setTimeout(syncSoon, RETRY_MS);
    });
  });
}

/** Call it whenever the profile has been fetched, and when a game finishes. */
export function keepInStep(isAfterGame: boolean): void {
  hasPlayed ||= isAfterGame;
  syncSoon();
}

watch("history", () => (consent.peek().agreed || consent.peek().asked === null) && syncSoon());
effect(() => void (solved.value && consent.value.agreed && untracked(syncSoon)));
