import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Call } from "../../../table/waiting.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { listOf } from "../../../text/words.js";
import { visits } from "./visits.js";

/** A result is no news after this long, also on a device that has never shown it. */
const NEWS_MS = 7 * 86_400_000;

export type WaitingTable = Call & { readonly code: string };

const calls = signal<Readonly<Record<string, Call | null>>>({});

export function noteCall(code: string, call: Call | null): void {
  if (call || calls.peek()[code]) calls.value = { ...calls.peek(), [code]: call };
}

/** The tables that wait for this device's player: results last, and else the longest wait first. */
export const waitingTables: ReadonlySignal<readonly WaitingTable[]> = computed(() =>
  visits.value
    .flatMap(({ code, seen }) => {
      const call = calls.value[code];
      if (!call) return [];
      const isSeen = seen?.match === call.played.match && seen.actions >= call.played.actions;
      const isOld = isSeen || Date.now() - call.time > NEWS_MS;
      return call.why === "over" && isOld ? [] : [{ ...call, code }];
    })
    .sort((a, b) => Number(a.why === "over") - Number(b.why === "over") || a.time - b.time),
);

export function describeCall({ why, isRematch }: Call): string {
  if (why === "start" || why === "over") return say(`waiting.${why}`);
  return say(isRematch ? "waiting.rematch" : "online.yourTurn");
}

export function describeRivals(names: readonly string[]): string {
  return say("waiting.against", { names: listOf(names.map(shownName)) });
}
