import * as v from "valibot";
import type { GameRecord } from "../record/record.js";
import { ok, type Result } from "../rules/result.js";
import { isObject, isWholeIn } from "../rules/unchecked.js";
import { listOf } from "../text/words.js";
import { diceKey, digestOf, rollAt, SECRET_PATTERN } from "./fair-dice.js";

export const PROOF_VERSION = 1;

/** The `proof` field of an online game's record. Lists are by seat; null added nothing. */
export interface Proof {
  readonly version: number;
  readonly seedCommitment: string;
  readonly commitments: readonly (string | null)[];
  readonly contributions: readonly (string | null)[];
  readonly seed: string;
}

export const secretSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(SECRET_PATTERN));
const proofSchema = v.object({
  version: v.literal(PROOF_VERSION),
  seedCommitment: secretSchema,
  commitments: v.array(v.nullable(secretSchema)),
  contributions: v.array(v.nullable(secretSchema)),
  seed: secretSchema,
});

function fault(cause: string): Result<never, string> {
  return { ok: false, error: cause };
}

function parseProof({ proof, players }: GameRecord): Result<Proof, string> {
  if (proof === undefined || proof === null) {
    return fault("it has no dice proof: only an online match that has ended has one");
  }
  if (!isObject(proof)) return fault("its dice proof is not a JSON object");
  if (isWholeIn(proof.version, PROOF_VERSION + 1, Infinity)) {
    return fault(`its dice proof has version ${proof.version}, so it was made by a newer release`);
  }
  const parsed = v.safeParse(proofSchema, proof, { abortEarly: true });
  if (!parsed.success) {
    return fault(`"${v.getDotPath(parsed.issues[0])}" in its dice proof is missing or malformed`);
  }
  const { commitments, contributions } = parsed.output;
  return commitments.length === players.length && contributions.length === players.length
    ? ok(parsed.output)
    : fault("its dice proof needs one commitment and one contribution for each player");
}

/** What a proof that holds has shown. */
export interface CheckedDice {
  readonly rolls: number;
  /** The seats whose contributions went into the dice. */
  readonly contributors: readonly number[];
}

/** Checks every roll of a legal record against its proof, or says in a clause what is wrong. */
export function checkProof(record: GameRecord): Result<CheckedDice, string> {
  const proof = parseProof(record);
  if (!proof.ok) return proof;
  const { seed, seedCommitment, commitments, contributions } = proof.value;
  if (digestOf(seed) !== seedCommitment) {
    return fault("the seed is not the one that the server committed to");
  }
  for (const [seat, contribution] of contributions.entries()) {
    if ((contribution && digestOf(contribution)) !== commitments[seat]) {
      return fault(`player ${seat + 1}: the contribution does not match its commitment`);
    }
  }

  const key = diceKey(seed, contributions);
  let rolls = 0;
  for (const [index, action] of record.actions.entries()) {
    if ("open" in action) return fault(`action ${index + 1}: a turn was played without the dice`);
    if (!("roll" in action)) continue;
    const due = rollAt(key, index, action.roll.length === 1 ? 1 : 2);
    if (due.join() !== action.roll.join()) {
      const rolled = listOf(action.roll);
      return fault(
        `action ${index + 1}: the roll is ${rolled}, but the proof gives ${listOf(due)}`,
      );
    }
    rolls++;
  }
  const contributors = contributions.flatMap((contribution, seat) => (contribution ? [seat] : []));
  return ok({ rolls, contributors });
}
