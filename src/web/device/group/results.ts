// How a game that ends on this device becomes a group's result.

import { digestOf } from "../../../record/digest.js";
import type { GameRecord } from "../../../record/record.js";
import { isolated } from "../../../text/direction.js";
import { say, sentences } from "../../../text/say.js";
import type { SavedGame } from "../local-game/saved-game.js";
import { savedGame } from "../local-game/saved-game.js";
import { notify, notifyFailure } from "../notices.js";
import { membershipOf } from "./memberships.js";
import { gameIn, type Outgoing, refusals, sendResults, waitingFor } from "./outbox.js";

/** Sends a result, by default as played just now. Only a delay, a refusal or a withdrawal is worth a notice. */
export async function report(
  result: Omit<Outgoing, "playedAt">,
  endedAt: number = Date.now(),
): Promise<void> {
  const membership = membershipOf(result.group);
  if (!membership) return;
  const [waiting] = await sendResults([{ ...result, playedAt: new Date(endedAt).toISOString() }]);
  const values = { group: isolated(membership.name) };
  const cause = waiting && refusals.peek()[waiting.stamp];
  if (cause) notifyFailure(say("group.sent.refused", values), cause);
  else if (!result.record) notify({ text: say("group.sent.withdrawn", values), brief: true });
  else if (waiting) notify({ text: say("group.sent.waiting", values), brief: true });
}

/** Sends the game on this device when it ends, and withdraws it if a correction reopens it. */
export function reportSavedGame({ id, group, record }: SavedGame, finished: boolean): void {
  const sent = finished ? digestOf(gameIn(record)) : "";
  const latest = savedGame.peek();
  if (!group || sent === (latest.id === id ? latest.group : group)?.sent) return;
  void report({
    group: group.id,
    id,
    record: finished ? record : null,
    heat: group.heat,
    revises: group.sent !== undefined,
  });
  savedGame.update((save) => (save.id === id ? { ...save, group: { ...group, sent } } : save));
}

/** Sends a finished daily try, under the name that was picked on this device. */
export function reportDailyTry(group: string, day: string, played: GameRecord): void {
  const membership = membershipOf(group);
  const me = membership?.roster.find(({ id }) => id === membership.person);
  if (!me) return;
  const record = { ...played, players: [{ ...played.players[0], name: me.name }] };
  void report({ group, id: `daily-${day}-${me.id}`, record });
}

/** For when a device loses its group: what it has not sent, and how that can still count. Empty if all is sent. */
export function describeUnsent(group: string): string {
  const count = waitingFor(group).length;
  return count === 0
    ? ""
    : sentences(say("group.waiting.count", { count }), say("group.waiting.inHistory"));
}
