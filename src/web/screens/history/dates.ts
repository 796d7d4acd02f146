const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** "8 Mar 2026", by the device's calendar. Written out because `Intl` is slow to start. */
export function dateWords(time: number): string {
  const date = new Date(time);
  return `${date.getDate()} ${MONTHS[date.getMonth()]} ${date.getFullYear()}`;
}

export function timeWords(time: number): string {
  return `${dateWords(time)}, ${new Date(time).toTimeString().slice(0, 5)}`;
}
