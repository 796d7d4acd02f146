import type { Action } from "../rules/state.js";

/** Whether a computer played this action for a person, who was away or out of time. */
export function isCovered(action: Action): boolean {
  return action.cover !== undefined;
}
