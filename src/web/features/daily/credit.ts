// Whom a daily try counts for: one person in History, and one in each group that it is opened from.
import { dailyRecord } from "../../../daily/daily.js";
import { YOU } from "../../../record/default-names.js";
import { nameKey } from "../../../rules/players.js";
import { membershipOf } from "../../device/group/memberships.js";
import { outbox, sendWaiting } from "../../device/ledger/device.js";
import { finish } from "../../device/ledger/unsaved.js";
import { type OwnPerson, ownPerson } from "../../device/players/own-person.js";
import type { Credit, DailyTry } from "../../device/storage/daily-tries.js";
import { dailySave, isFinished } from "../../device/storage/daily-tries.js";
import { warnNotSaving } from "../../device/storage/stored.js";

/** Whoever has picked their name in a group on this device. */
export function playerIn(group: string): Credit | undefined {
  const membership = membershipOf(group);
  const me = membership?.roster.find(({ id }) => id === membership.person);
  return me && !membership?.isClass ? { group, person: me.id, name: me.name } : undefined;
}

/** The device's own person, unless they have a name and a group's player with another has the try. */
export function ownerOf(credits: readonly Credit[]): OwnPerson {
  const [own, name] = [ownPerson.value, credits[0]?.name];
  return !name || own.name === YOU || nameKey(own.name) === nameKey(name) ? own : { name };
}

/** Takes a try that has just ended to History, and to the group that it was played for. */
export function finishTry(day: string, { id, actions, credits }: DailyTry): void {
  const owner = ownerOf(credits);
  const [group] = credits.map(({ group, person }) => ({
    id: group,
    people: { [nameKey(owner.name)]: person },
  }));
  const [record, playedAt] = [dailyRecord(day, owner.name, actions), new Date().toISOString()];
  finish({ id, record, playedAt, people: [owner.id ?? null], group });
}

/** The credit that keeps a try from counting for this player unasked, if there is one. */
export function rivalCredit({ credits }: DailyTry, player: Credit): Credit | undefined {
  const here = credits.find(({ group }) => group === player.group);
  if (here) return here.person === player.person ? undefined : here;
  // Only a name tells who is who from one group to another.
  return credits.some(({ name }) => nameKey(name) === nameKey(player.name))
    ? undefined
    : credits[0];
}

/** Lets a day's try count for a player, unless it counts for someone in their group already. */
export async function creditTry(day: string, credit: Credit): Promise<void> {
  const { id, actions, credits } = dailySave.peek().tries[day];
  const { group, person, name } = credit;
  const isOver = isFinished(day);
  // A try under way has one group, which hears of it when it ends.
  if (credits.some((other) => !isOver || other.group === group)) return;
  if (isOver) {
    const [record, playedAt] = [dailyRecord(day, name, actions), new Date().toISOString()];
    try {
      await outbox.add(group, {
        type: "entered",
        change: id,
        id,
        playedAt,
        record,
        people: [person],
      });
    } catch {
      return warnNotSaving();
    }
    void sendWaiting();
  }
  dailySave.update((save) => {
    const latest = save.tries[day];
    const credited = { ...latest, credits: [...latest.credits, credit] };
    return { ...save, tries: { ...save.tries, [day]: credited } };
  });
}
