// What the player is told of the changes that wait in the outbox.
import type { ResultChange } from "../../../group/api.js";
import { isolated } from "../../../text/direction.js";
import { say, sentences } from "../../../text/say.js";
import { address, navigate } from "../address.js";
import type { Outgoing } from "../ledger/database.js";
import { outbox, sendWaiting, waiting } from "../ledger/device.js";
import { resultIn } from "../ledger/outbox.js";
import { notify } from "../notices.js";
import { membershipOf } from "./memberships.js";
import { sayGroupRefusal } from "./refusal-messages.js";

export function waitingFor(group: string): Outgoing<ResultChange>[] {
  return waiting.value.filter((entry): entry is Outgoing<ResultChange> => entry.group === group);
}

/** For when a device loses its group: what it has not sent, and how that can still count. Empty if all is sent. */
export function describeUnsent(group: string): string {
  const count = new Set(waitingFor(group).map(({ change }) => resultIn(change))).size;
  return count === 0
    ? ""
    : sentences(say("group.waiting.count", { count }), say("group.waiting.inHistory"));
}

function announce({ group, change, refusal }: Outgoing, isHeldUp: boolean): void {
  const [membership, { screen, rest }] = [membershipOf(group), address.peek()];
  // The group's own page shows it.
  if (!membership || (screen === "group" && rest.startsWith(group))) return;
  const values = { group: isolated(membership.name) };
  if (refusal) {
    const run = (): void => navigate(`group/${group}/results`);
    notify({
      text: sentences(say("group.sent.refused", values), sayGroupRefusal(refusal)),
      action: { label: say("group.sent.lookButton"), run },
    });
  } else if (change.type === "withdrawn") {
    if (screen === "") notify({ text: say("group.sent.withdrawn", values), brief: true });
  } else if (isHeldUp) notify({ text: say("group.sent.waiting", values), brief: true });
}

/** Tells of each new change that is held up, and of each refusal once in a visit. */
export async function announceUnsent(): Promise<void> {
  const earlier = await outbox.waiting().catch(() => []);
  const [tried, refused] = [new Set(earlier.map(({ key }) => key)), new Set<number>()];
  waiting.subscribe(async (entries) => {
    const added = entries.filter(({ key, refusal }) => !refusal && !tried.has(key));
    for (const entry of entries) {
      tried.add(entry.key);
      if (entry.refusal && !refused.has(entry.key)) announce(entry, true);
      refused[entry.refusal ? "add" : "delete"](entry.key);
    }
    if (added.length === 0) return;
    await sendWaiting();
    for (const entry of added) {
      const left = waiting.peek().find(({ key }) => key === entry.key);
      if (!left?.refusal) announce(entry, left !== undefined);
    }
  });
}
