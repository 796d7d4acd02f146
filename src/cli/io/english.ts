// The commands speak English alone, so their own sentences need no catalogue.
import { grouped } from "../../text/words.js";

/** A count with its noun: "1 chip", "3 chips". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** Makes a clause into a sentence: a capital at the start and a full stop at the end. */
export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}
