import { type Signal, signal } from "@preact/signals";

const CHECK_EVERY_MS = 10_000;

function localDay(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** The date on this device's calendar. */
export const today: Signal<string> = signal(localDay());

export function checkDate(): void {
  today.value = localDay();
}

// A timer set for midnight would miss it after a sleep, or a change of time zone.
setInterval(checkDate, CHECK_EVERY_MS);
document.addEventListener("visibilitychange", checkDate);

/** A moment on that day of this device's calendar, for a message to write as a date. */
export function noonOf(day: string): Date {
  return new Date(`${day}T12:00`);
}
