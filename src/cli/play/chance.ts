import { seededRandom } from "../../bots/seeded-random.js";
import type { GameRecord } from "../../record/record.js";
import type { RandomWords } from "../../rules/box/dice.js";
import { secureRandom } from "../../server/random.js";

/** With a seed, each draw depends on its place in the record alone, so a resumed game is the same. */
export function randomFor({ seed }: GameRecord, place: string): RandomWords {
  return seed === undefined ? secureRandom : seededRandom(`${seed}/${place}`);
}

/** Chance for a computer's next decision, apart from the dice so that it cannot foresee them. */
export function botRandom(record: GameRecord): RandomWords {
  return randomFor(record, `choice/${record.actions.length}`);
}
