import { say } from "../../../text/say.js";

/** "8 Mar 2026", by the device's calendar. */
export function dateWords(time: number): string {
  return say("history.date", { time });
}

export function timeWords(time: number): string {
  return say("history.dateAndTime", { time });
}
