import * as v from "valibot";
import { digestOf } from "../record/digest.js";
import type { Proof } from "../record/own-fields.js";
import type { GameRecord } from "../record/record.js";
import type { Roll } from "../rules/box/dice.js";
import { isWholeTurn } from "../rules/game.js";
import { ok, type Result } from "../rules/result.js";
import { isObject, isWholeIn } from "../rules/unchecked.js";
import { diceKey, rollAt } from "./fair-dice.js";
import { SECRET_PATTERN } from "./secret.js";

export const PROOF_VERSION = 1;

export const secretSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(SECRET_PATTERN));
const proofSchema = v.object({
  version: v.literal(PROOF_VERSION),
  seedCommitment: secretSchema,
  commitments: v.array(v.nullable(secretSchema)),
  contributions: v.array(v.nullable(secretSchema)),
  seed: secretSchema,
});

/** Why a record's dice cannot be trusted. Actions and players count from 1. */
export type ProofFault =
  | { code: "no-proof" | "proof-not-object" | "proof-seats" | "wrong-seed" }
  | { code: "newer-proof"; version: number }
  | { code: "bad-proof"; field: string }
  | { code: "wrong-contribution"; player: number }
  | { code: "no-dice"; action: number }
  | { code: "wrong-roll"; action: number; rolled: Roll; due: Roll };

function fault(error: ProofFault): Result<never, ProofFault> {
  return { ok: false, error };
}

function parseProof({ proof: read, unread, players }: GameRecord): Result<Proof, ProofFault> {
  const proof = read ?? unread?.proof;
  if (proof === undefined || proof === null) return fault({ code: "no-proof" });
  if (!isObject(proof)) return fault({ code: "proof-not-object" });
  if (isWholeIn(proof.version, PROOF_VERSION + 1, Infinity)) {
    return fault({ code: "newer-proof", version: proof.version });
  }
  const parsed = v.safeParse(proofSchema, proof, { abortEarly: true });
  if (!parsed.success) {
    return fault({ code: "bad-proof", field: String(v.getDotPath(parsed.issues[0])) });
  }
  const { commitments, contributions } = parsed.output;
  return commitments.length === players.length && contributions.length === players.length
    ? ok(parsed.output)
    : fault({ code: "proof-seats" });
}

/** What a proof that holds has shown. */
export interface CheckedDice {
  readonly rolls: number;
  /** The seats whose contributions went into the dice. */
  readonly contributors: readonly number[];
}

/** Checks every roll of a legal record against its proof. */
export function checkProof(record: GameRecord): Result<CheckedDice, ProofFault> {
  const proof = parseProof(record);
  if (!proof.ok) return proof;
  const { seed, seedCommitment, commitments, contributions } = proof.value;
  if (digestOf(seed) !== seedCommitment) return fault({ code: "wrong-seed" });
  for (const [seat, contribution] of contributions.entries()) {
    if ((contribution && digestOf(contribution)) !== commitments[seat]) {
      return fault({ code: "wrong-contribution", player: seat + 1 });
    }
  }

  const key = diceKey(seed, contributions);
  let rolls = 0;
  for (const [index, action] of record.actions.entries()) {
    if (isWholeTurn(action)) return fault({ code: "no-dice", action: index + 1 });
    if (!("roll" in action)) continue;
    const due = rollAt(key, index, action.roll.length === 1 ? 1 : 2);
    if (due.join() !== action.roll.join()) {
      return fault({ code: "wrong-roll", action: index + 1, rolled: action.roll, due });
    }
    rolls++;
  }
  const contributors = contributions.flatMap((contribution, seat) => (contribution ? [seat] : []));
  return ok({ rolls, contributors });
}
