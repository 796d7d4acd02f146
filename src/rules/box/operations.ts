import type { Roll } from "./dice.js";

/** A way in which two dice make a total. */
export type Operation = "add" | "subtract" | "multiply";

/** In the order that checked rules have them. */
export const OPERATIONS: readonly Operation[] = ["add", "subtract", "multiply"];

export const SIGNS: Readonly<Record<Operation, string>> = {
  add: "+",
  subtract: "−",
  multiply: "×",
};

interface WithOperations {
  readonly operations: readonly Operation[];
}

/** What one operation makes of a roll. One die makes its face, and a double's difference is 0. */
export function totalBy(operation: Operation, [first, second]: Roll): number {
  if (second === undefined) return first;
  if (operation === "add") return first + second;
  return operation === "subtract" ? Math.abs(first - second) : first * second;
}

/** The totals that tiles may make for a roll, each once. A double that is only subtracted has none. */
export function totalsOf({ operations }: WithOperations, roll: Roll): number[] {
  return operations
    .map((operation) => totalBy(operation, roll))
    .filter((total, index, all) => total > 0 && all.indexOf(total) === index);
}

/** Whether a roll's one total is its sum, as in the classic game. */
export function onlyAdds({ operations }: WithOperations): boolean {
  return operations.length === 1 && operations[0] === "add";
}
