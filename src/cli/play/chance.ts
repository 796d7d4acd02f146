import { seededRandom } from "../../bots/seeded-random.js";
import { type DiceCount, type RandomWords, rollDice } from "../../rules/dice.js";
import type { GameRecord } from "../../rules/record.js";
import type { Action } from "../../rules/state.js";

const secureRandom: RandomWords = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** With a seed, each draw depends on its place in the record alone, so a resumed game is the same. */
function randomFor({ seed }: GameRecord, place: string): RandomWords {
  const seeded = typeof seed === "string" || typeof seed === "number";
  return seeded ? seededRandom(`${seed}/${place}`) : secureRandom;
}

export function nextRoll(record: GameRecord, dice: DiceCount): Action {
  const rolls = record.actions.filter((action) => "roll" in action).length;
  return { roll: rollDice(dice, randomFor(record, `roll/${rolls}`)) };
}

/** Chance for a computer's next decision, apart from the dice so that it cannot foresee them. */
export function whim(record: GameRecord): RandomWords {
  return randomFor(record, `choice/${record.actions.length}`);
}
