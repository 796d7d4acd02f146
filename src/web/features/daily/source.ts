import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { nextDailyRoll } from "../../../daily/daily.js";
import type { Tiles } from "../../../rules/box/tiles.js";
import { applyAction } from "../../../rules/game.js";
import type { Action } from "../../../rules/state.js";
import { progressOf } from "../../device/progress.js";
import { dailySave, isFinished, recordOfTry } from "../../device/storage/daily-tries.js";
import { keepGame } from "../../device/storage/finished-games.js";
import { checkDate, today } from "../../device/today.js";
import { ownPlayer, setOwnWorkItOut } from "../../device/work-it-out/learners.js";
import { shutAfter } from "../../device/work-it-out/workings.js";
import type { GameSource } from "../../ui/game/source.js";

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

/** Puts finished tries into the history, also those whose tab closed before they got there. */
export async function keepFinishedTries(): Promise<void> {
  for (const day of dailySave.peek().unkept) {
    if (!(await keepGame(`daily-${day}`, recordOfTry(day)))) return;
    dailySave.update((save) => ({ ...save, unkept: save.unkept.filter((other) => other !== day) }));
  }
}

/** Saves the try that this tab shows. If another tab has moved on, this one catches up instead. */
function save(actions: readonly Action[], picked: Tiles): void {
  const [day, shown] = [shownDay.peek(), dailySave.peek()];
  if (actions.length === 0) return;
  dailySave.update((latest) => {
    if (latest !== shown) return latest;
    const tries = { ...latest.tries, [day]: actions };
    const ended = isFinished(day, tries);
    if (ended) lastPlayedDay.value = day;
    return { tries, picked, unkept: ended ? [...latest.unkept, day] : latest.unkept };
  });
  keepFinishedTries();
}

function act(action: Action): void {
  const { record } = dailySource;
  if (applyAction(progressOf(record).game, action).ok) save([...record.actions, action], []);
}

const shownRecord = computed(() => ({ ...recordOfTry(shownDay.value), players: [ownPlayer()] }));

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
