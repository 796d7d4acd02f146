import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { nextDailyRoll } from "../../../daily/daily.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import { applyAction } from "../../../rules/game.js";
import type { Action } from "../../../rules/state.js";
import { progressOf } from "../../device/progress.js";
import { dailySave, isFinished, newTry, recordOfTry } from "../../device/storage/daily-tries.js";
import { checkDate, today } from "../../device/today.js";
import { ownPlayer, setOwnWorkItOut } from "../../device/work-it-out/learners.js";
import { shutAfter } from "../../device/work-it-out/workings.js";
import type { GameSource } from "../../ui/game/source.js";
import { finishTry, ownerOf } from "./credit.js";

/** The day last played on this screen, whose result stays on show if midnight has passed. */
const lastPlayedDay = signal<string | null>(null);

/** The day on the table. A try that was begun belongs to its day until it is finished. */
export const shownDay: ReadonlySignal<string> = computed(() => {
  const unfinished = Object.keys(dailySave.value.tries).find((day) => !isFinished(day));
  return unfinished ?? lastPlayedDay.value ?? today.value;
});

export function moveOnToToday(): void {
  checkDate();
  lastPlayedDay.value = null;
}

/** Saves the try that this tab shows. If another tab has moved on, this one catches up instead. */
function save(actions: readonly Action[], picked: Tiles): void {
  const [day, shown] = [shownDay.peek(), dailySave.peek()];
  if (actions.length === 0) return;
  dailySave.update((latest) => {
    if (latest !== shown) return latest;
    const played = { ...(latest.tries[day] ?? newTry(actions)), actions };
    const tries = { ...latest.tries, [day]: played };
    if (isFinished(day, tries)) {
      lastPlayedDay.value = day;
      finishTry(day, played);
    }
    return { tries, picked };
  });
}

function act(action: Action): void {
  const { record } = dailySource;
  if (applyAction(progressOf(record).game, action).ok) save([...record.actions, action], []);
}

const shownRecord = computed(() => {
  const { name } = ownerOf(dailySave.value.tries[shownDay.value]?.credits ?? []);
  return { ...recordOfTry(shownDay.value), players: [{ ...ownPlayer(), name }] };
});

/** The daily box, whose dice come from its date. */
export const dailySource: GameSource = {
  get id() {
    return `daily-${shownDay.value}`;
  },
  get record() {
    return shownRecord.value;
  },
  get picked() {
    return dailySave.value.picked;
  },
  plays: () => true,
  roll(dice) {
    checkDate();
    const day = shownDay.peek();
    if (!isFinished(day)) act({ roll: nextDailyRoll(day, recordOfTry(day).actions, dice) });
  },
  pick(picked) {
    const { record } = dailySource;
    if (progressOf(record).game.roll) save(record.actions, picked);
  },
  shut: (tiles) => act(shutAfter(dailySource.id, dailySource.record.actions, tiles)),
  setWorkItOut: setOwnWorkItOut,
  unshut(picked) {
    const { record } = dailySource;
    if (progressOf(record).lastShut) save(record.actions.slice(0, -1), picked);
  },
};
