import { digestOf } from "../record/digest.js";
import { rulesKey } from "../rules/presets.js";
import type { Result } from "../rules/result.js";
import { type CheckedDice, checkProof } from "./proof.js";
import { type Match, matchRecord, silentSeats } from "./state.js";

/** What a device can find wrong with a match's dice. */
export interface DiceFault {
  readonly code: "terms-changed" | "roll-changed" | (typeof TELLING_FAULTS)[number] | "bad-proof";
  /** The action that is at fault, from 1. */
  readonly action?: number;
}

/** The faults that say more of a proof than that it is malformed. */
const TELLING_FAULTS = ["wrong-seed", "wrong-contribution", "wrong-roll", "no-dice"] as const;

/** What one device saw of a match with its own eyes, and holds the server to. */
export interface DiceNotes {
  readonly seedCommitment: string;
  readonly seat: number;
  readonly contribution: string;
  /** A digest of the rules, the seats and every commitment, taken before it revealed. */
  readonly terms: string | null;
  /** The faces of every roll that it was shown. */
  readonly rolls: string;
  /** The first thing that it was shown that contradicts something earlier, or the proof. */
  readonly contradiction: DiceFault | null;
}

function termsOf({ game, seats, seedCommitment, commitments }: Match): string {
  const players = seats.map(({ name, bot }) => [name, bot ?? null]);
  return digestOf(JSON.stringify([rulesKey(game.rules), players, seedCommitment, commitments]));
}

function rollsOf({ actions }: Match): string {
  return actions.map((action) => ("roll" in action ? `${action.roll.join("")} ` : "")).join("");
}

/**
 * A contribution that is fresh for each seed. `salt` is a random secret that never leaves the
 * device: deriving from it lets two tabs of one seat agree without talking to each other.
 */
export function newDiceNotes(match: Match, seat: number, salt: string): DiceNotes {
  const { seedCommitment } = match;
  const contribution = digestOf(`${salt} ${seedCommitment}`);
  return { seedCommitment, seat, contribution, terms: null, rolls: "", contradiction: null };
}

function isIncluded({ seat, contribution }: DiceNotes, match: Match): boolean {
  return match.commitments[seat] === digestOf(contribution);
}

/** Takes note of a match as the server shows it now. The note is kept before anything is sent. */
export function observe(before: DiceNotes, match: Match): DiceNotes {
  if (before.contradiction || match.phase === "committing") return before;
  const terms = termsOf(match);
  if (before.terms !== null && before.terms !== terms) {
    return { ...before, contradiction: { code: "terms-changed" } };
  }
  const shown = rollsOf(match);
  // Another tab may have seen further than this one, but not beyond the end.
  const rolls = match.phase !== "over" && before.rolls.startsWith(shown) ? before.rolls : shown;
  if (!rolls.startsWith(before.rolls)) {
    return { ...before, contradiction: { code: "roll-changed" } };
  }
  const isSealed = match.phase === "revealing" && isIncluded(before, match);
  const after = { ...before, rolls, terms: isSealed ? terms : before.terms };
  return after.rolls === before.rolls && after.terms === before.terms ? before : after;
}

/** What the device owes the table now. It reveals only what it has seen sealed. */
export function dueFrom(
  notes: DiceNotes,
  match: Match,
): { type: "commit"; commitment: string } | { type: "reveal"; contribution: string } | null {
  const { seat, contribution, terms, contradiction } = notes;
  if (contradiction) return null;
  if (match.phase === "committing" && !match.commitments[seat]) {
    return { type: "commit", commitment: digestOf(contribution) };
  }
  const isDue = match.phase === "revealing" && terms !== null && !match.contributions[seat];
  return isDue ? { type: "reveal", contribution } : null;
}

/** Whether the table waits for a contribution of this seat that another device made, or that is lost. */
export function isStranded(notes: DiceNotes, match: Match): boolean {
  const isAwaited = match.phase === "revealing" && silentSeats(match).includes(notes.seat);
  return isAwaited && !notes.contradiction && !isIncluded(notes, match);
}

/**
 * Checks a match that is over. It is `witnessed` if this device's own contribution went into the
 * dice after everything else was fixed; otherwise the proof shows only that it is consistent.
 */
export function judgeDice(
  match: Match,
  earlier: DiceNotes | undefined,
): Result<CheckedDice & { witnessed: boolean }, DiceFault> {
  const notes = earlier && observe(earlier, match);
  if (notes?.contradiction) return { ok: false, error: notes.contradiction };
  const checked = checkProof(matchRecord(match));
  if (!checked.ok) {
    const { error } = checked;
    const code = TELLING_FAULTS.find((each) => each === error.code) ?? "bad-proof";
    return { ok: false, error: "action" in error ? { code, action: error.action } : { code } };
  }
  return { ok: true, value: { ...checked.value, witnessed: Boolean(notes?.terms) } };
}
