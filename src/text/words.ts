/** Joins items as a sentence does: "1", "1 and 2", "1, 2 and 3". */
export function listOf(items: readonly (string | number)[], word: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;
}

/** Puts commas between thousands. Written out because loading `Intl` slows a command's start. */
export function grouped(number: number | string): string {
  return String(number).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** A count with its noun: "1 chip", "3 chips". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** A balance with its sign: "+3", "−2", "0". */
export function signed(number: number): string {
  return `${number > 0 ? "+" : number < 0 ? "−" : ""}${grouped(Math.abs(number))}`;
}

/** Makes a clause into a sentence: a capital at the start and a full stop at the end. */
export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}
