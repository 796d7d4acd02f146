import type { Rules } from "../src/rules/settings.js";

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

/** Starts a table as the docs write it. Its rows follow as they are measured. */
export function printTitles(...titles: string[]): void {
  printRow(...titles);
  console.log(`|${"---|".repeat(titles.length)}`);
}

export function setUpLabel(rules: Partial<Rules>, players: number): string {
  const changes = Object.entries(rules).map(([rule, value]) => `${rule} ${value}`);
  return [`${players} seats`, ...changes].join(", ").replace("format ", "");
}
