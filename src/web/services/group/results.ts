// How a game that ends on this device becomes a group's result.

import type { GameRecord } from "../../../record/record.js";
import { nameKey } from "../../../rules/players.js";
import { digestOf } from "../../../table/fair-dice.js";
import { isolated } from "../../../text/direction.js";
import { say } from "../../../text/say.js";
import type { SavedGame } from "../local-game/saved-game.js";
import { savedGame } from "../local-game/saved-game.js";
import { notify, notifyFailure } from "../notices.js";
import { membershipOf } from "./memberships.js";
import { gameIn, type Outgoing, refusals, sendResults } from "./outbox.js";

/** Everyone's daily try has the same id in their own history, so its player is added. */
export function resultId(gameId: string, { daily, players }: GameRecord): string {
  return daily === undefined ? gameId : `${gameId}-${nameKey(players[0].name)}`.slice(0, 200);
}

/** Sends a result that was played just now. Only a delay, a refusal or a withdrawal is worth a notice. */
export async function report(result: Omit<Outgoing, "playedAt">): Promise<void> {
  const membership = membershipOf(result.group);
  if (!membership) return;
  const [waiting] = await sendResults([{ ...result, playedAt: new Date().toISOString() }]);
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
  const name = membership?.roster.find(({ id }) => id === membership.person)?.name;
  if (!name) return;
  const record = { ...played, players: [{ ...played.players[0], name }] };
  void report({ group, id: resultId(`daily-${day}`, record), record });
}
